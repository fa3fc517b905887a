import { dollars } from '../../base/money.js';
import type { Event } from '../../client/index.js';
import type { FinalHandProps } from '../kit.js';
import { Figures } from '../table/figures.js';
import { whose } from '../words.js';
import { PropertyCard } from './cards.js';
import type { ForSale } from './game.js';
import { holdingOf } from './holding.js';

interface Props {
  game: ForSale;
  seat: number;
  events: Event[];
  selection: number | null;
}

export function Hand({ game, seat, events, selection }: Props) {
  const { cash, checks, properties } = holdingOf(seat, events);
  return (
    <section class="panel" aria-label={`${whose(game)} hand`}>
      <Figures
        named={{ Cash: dollars(cash), Checks: dollars(checks), Properties: properties.length }}
      />
      {properties.length > 0 && (
        <ul class="hand cluster">
          {properties.map((card) => (
            <li key={card} class={card === selection ? 'chosen' : ''}>
              <PropertyCard card={card} />
              {card === selection && <small>Picked</small>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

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
