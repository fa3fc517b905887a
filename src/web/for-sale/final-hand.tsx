import { dollars } from '../../base/money.js';
import type { FinalHandProps } from '../kit.js';
import { PropertyCard } from './cards.js';
import type { ForSale } from './game.js';
import { holdingOf } from './story.js';

/** Each property that a seat bought, and what it sold for. */
export function FinalHand({ events, seat }: FinalHandProps<ForSale>) {
  const { sold, properties } = holdingOf(seat, events);
  const hand = [
    ...sold.map(({ card, check }) => ({ card, note: dollars(check) })),
    ...properties.map((card) => ({ card, note: 'Unsold' })),
  ].sort((a, b) => b.card - a.card);
  return (
    <ul class="final-hand cluster sold" aria-label="Properties, and what each sold for">
      {hand.map(({ card, note }) => (
        <li key={card}>
          <PropertyCard card={card} /> {note}
        </li>
      ))}
    </ul>
  );
}
