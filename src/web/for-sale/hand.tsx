import { dollars } from '../../base/money.js';
import type { Event } from '../../client/index.js';
import { Figures } from '../table/figures.js';
import { PropertyCard } from './cards.js';
import { holdingOf } from './story.js';

interface Props {
  seat: number;
  events: Event[];
  selection: number | null;
}

export function Hand({ seat, events, selection }: Props) {
  const { cash, checks, properties } = holdingOf(seat, events);
  return (
    <section class="panel" aria-label="Your hand">
      <Figures
        named={{ Cash: dollars(cash), Checks: dollars(checks), Properties: properties.length }}
      />
      {properties.length > 0 && (
        <ul class="hand cluster">
          {properties.map((card) => (
            <li key={card} class={card === selection ? 'chosen' : ''}>
              <PropertyCard card={card} />
              {card === selection && <small>Your pick</small>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
