import { ascending, sum } from '../../base/lists.js';
import type { Event } from '../../client/index.js';
import { Figure } from '../ui/figure.js';
import { dollars } from '../words.js';
import { PropertyCard } from './cards.js';
import { salesOf, takingsByAuction } from './story.js';

/** From the events, as the Game has no state for the moment of a recap. */
export function holdingOf(seat: number, events: Event[]) {
  const isOwn = (entry: { seat: number }) => entry.seat === seat;
  const taken = takingsByAuction(events).flat().filter(isOwn);
  const sold = salesOf(events).flatMap(({ sales }) => sales.filter(isOwn));
  const dealt = events.flatMap(({ type, data }) =>
    type === 'dealt' && 'cash' in data ? data.cash : [],
  );
  const unsold = taken.filter(({ card }) => !sold.some((sale) => sale.card === card));
  return {
    cash: sum(dealt) - sum(taken.map(({ paid }) => paid)),
    checks: sum(sold.map(({ check }) => check)),
    properties: ascending(unsold.map(({ card }) => card)),
    sold,
  };
}

interface Props {
  seat: number;
  events: Event[];
  selection: number | null;
}

export function Hand({ seat, events, selection }: Props) {
  const { cash, checks, properties } = holdingOf(seat, events);
  return (
    <section class="panel" aria-label="Your hand">
      <dl class="figures">
        <Figure label="Cash">{dollars(cash)}</Figure>
        <Figure label="Checks">{dollars(checks)}</Figure>
        <Figure label="Properties">{properties.length}</Figure>
      </dl>
      {properties.length > 0 && (
        <ul class="hand">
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
