import { ascending, itemAt } from '../../base/lists.js';
import type { Chance } from '../chance.js';
import { stillIn } from '../open-auction.js';
import type { OpenAuction } from '../rules.js';
import { unseal, type SealedRound } from '../sealed-round.js';
import { EDITIONS, setupFor } from './editions.js';
import type { Event, State } from './types.js';

export function advance(state: State, chance: Chance): Event[] {
  if (state.phase === 'dealing') return [deal(state, chance)];
  if (state.phase === 'finished') return [];
  if (state.auction) return awardLastProperty(state, state.auction);
  if (state.selections) return sellProperties(state, state.selections);
  return [turnUp(state)];
}

function deal({ options, seats }: State, chance: Chance): Event {
  const edition = EDITIONS[options.edition];
  const { cash, removed } = setupFor(edition, seats);
  const properties = chance('properties').shuffle(edition.properties);
  const checks = chance('checks').shuffle(edition.checks);
  const decks = {
    properties: properties.slice(removed),
    checks: checks.slice(removed),
    removedProperties: properties.slice(0, removed),
    removedChecks: checks.slice(0, removed),
  };
  return { type: 'dealt', data: { opener: chance('opener').below(seats), cash, decks } };
}

function turnUp({ propertyDeck, checkDeck, seats }: State): Event {
  return propertyDeck.length > 0
    ? { type: 'propertiesOffered', data: { cards: ascending(propertyDeck.slice(0, seats)) } }
    : { type: 'checksOffered', data: { checks: ascending(checkDeck.slice(0, seats)) } };
}

function awardLastProperty({ table }: State, auction: OpenAuction): Event[] {
  if (table.length > 1) return [];
  const seat = itemAt(stillIn(auction), 0);
  const paid = itemAt(auction.bids, seat);
  return [{ type: 'propertyTaken', data: { seat, card: itemAt(table, 0), paid } }];
}

function sellProperties({ table }: State, selections: SealedRound): Event[] {
  const cards = unseal(selections);
  if (!cards) return [];
  const sales = ascending(cards)
    .map((card, place) => ({ seat: cards.indexOf(card), card, check: itemAt(table, place) }))
    .reverse();
  return [{ type: 'propertiesSold', data: { sales } }];
}
