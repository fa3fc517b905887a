import { unseenOf, type Secrets } from '../secrets.js';
import { EDITIONS, setupFor } from './editions.js';
import type { ForSale } from './types.js';

export const secrets: Secrets<ForSale> = {
  dealer({ options, seats, events }) {
    const edition = EDITIONS[options.edition];
    const { removed } = setupFor(edition, seats);
    const offered = events.flatMap(({ type, data }) =>
      type === 'propertiesOffered' ? data.cards : [],
    );
    const turnedUp = events.flatMap(({ type, data }) =>
      type === 'checksOffered' ? data.checks : [],
    );
    const unseenProperties = unseenOf(edition.properties, offered);
    const unseenChecks = unseenOf(edition.checks, turnedUp);

    return (draws) => {
      const properties = draws.shuffle(unseenProperties);
      const checks = draws.shuffle(unseenChecks);
      return {
        decks: {
          properties: [...offered, ...properties.slice(removed)],
          checks: [...turnedUp, ...checks.slice(removed)],
          removedProperties: properties.slice(0, removed),
          removedChecks: checks.slice(0, removed),
        },
      };
    };
  },

  sealedEvent: 'propertySelected',

  revealed({ type, data }, seat) {
    const sale = type === 'propertiesSold' && data.sales.find((one) => one.seat === seat);
    return sale ? { type: 'select', card: sale.card } : null;
  },
};
