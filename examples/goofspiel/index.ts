import { itemAt, range, replaceAt, updateAt } from '../../base/lists.js';
import { maySee, unknownEvent, type Rules } from '../rules.js';
import { startSealedRound, unseal, yetToSubmit } from '../sealed-round.js';
import { perSeat, seatsWhere, type Seat } from '../seats.js';
import { unseenOf } from '../secrets.js';
import { rankScores } from '../standings.js';
import { schemas } from './schemas.js';
import type { Event, Goofspiel, State } from './types.js';
import { words } from './words.js';

// Goofspiel, a traditional game of sealed bids. CONTRIBUTING.md walks through it, and says how to
// serve it: its imports are written for src/engine/goofspiel.

const SEATS = { min: 2, max: 4 };
const CARDS = 13;

export const goofspiel: Rules<Goofspiel> = {
  type: 'goofspiel',
  name: words.name,
  version: 1,
  rulesets: [
    {
      edition: 'traditional',
      name: words.name,
      seats: SEATS,
      components: { suit: range(1, CARDS) },
      defaultOptions: { cards: CARDS },
    },
  ],
  schemas,
  words,
  resolveOptions: ({ cards = CARDS }) => ({ cards }),
  seatRange: () => SEATS,

  initial: ({ cards }, seats) => ({
    cards,
    deck: null,
    prize: null,
    bids: null,
    hands: perSeat(seats, () => range(1, cards)),
    points: perSeat(seats, () => 0),
  }),

  advance({ cards, deck, prize, bids }, chance) {
    if (!deck)
      return [{ type: 'dealt', data: { prizes: chance('prizes').shuffle(range(1, cards)) } }];
    if (prize === null)
      return deck.slice(0, 1).map((next) => ({ type: 'prizeOffered', data: { prize: next } }));
    const all = bids && unseal(bids);
    if (!all) return [];
    const highest = seatsWhere(all, (bid) => bid === Math.max(...all));
    const winner = highest.length === 1 ? itemAt(highest, 0) : null;
    return [{ type: 'prizeAwarded', data: { prize, bids: all, winner } }];
  },

  decide({ hands }, { seat, action: { card }, by }) {
    const hand = itemAt(hands, seat);
    return hand.includes(card)
      ? { events: [{ type: 'cardPlayed', data: { seat, card, by } }] }
      : { illegal: `You do not hold the ${card}: bid one of ${hand.join(', ')}.` };
  },

  evolve,

  moveOf: ({ type, data }) =>
    type === 'cardPlayed'
      ? { seat: data.seat, action: { type: 'play', card: data.card }, by: data.by }
      : null,

  outcome({ deck, prize, points }) {
    if (deck?.length !== 0 || prize !== null) return null;
    const scores = points.map((total, seat) => ({ seat, total, cash: 0, breakdown: {} }));
    return { reason: 'allAwarded', result: rankScores(scores) };
  },

  waitingOn: ({ bids }) => (bids ? yetToSubmit(bids) : []),
  legal: ({ bids, hands }, seat) =>
    bids?.[seat] === null ? [{ type: 'play', cards: itemAt(hands, seat) }] : [],
  actions: ({ cards }) => cards.map((card) => ({ type: 'play', card })),
  forcedAction: (state, seat) => (state.deck?.length === 0 ? lowestCard(state, seat) : null),
  harmlessAction: lowestCard,

  view: ({ deck, prize, bids, hands, points }, seat) => ({
    prize,
    prizesLeft: deck?.length ?? 0,
    points,
    hands,
    myBid: seat === null ? null : (bids?.[seat] ?? null),
  }),

  showEvent({ type, data }, viewer) {
    if (type === 'dealt') return viewer.gameOver ? { prizes: data.prizes } : {};
    if (type === 'prizeOffered') return { prize: data.prize };
    if (type === 'prizeAwarded') return { prize: data.prize, bids: data.bids, winner: data.winner };
    const { seat, card, by } = data;
    return maySee(viewer, seat) ? { seat, card, by } : { seat, by };
  },

  secrets: {
    dealer({ options, events }) {
      const seen = events.flatMap(({ type, data }) => (type === 'prizeOffered' ? data.prize : []));
      const unseen = unseenOf(range(1, options.cards), seen);
      return (draws) => ({ prizes: [...seen, ...draws.shuffle(unseen)] });
    },
    sealedEvent: 'cardPlayed',
    revealed: ({ type, data }, seat) =>
      type === 'prizeAwarded' ? { type: 'play', card: itemAt(data.bids, seat) } : null,
  },
};

function evolve(state: State, event: Event): State {
  const { deck, bids, hands, points } = state;
  switch (event.type) {
    case 'dealt':
      return { ...state, deck: event.data.prizes };
    case 'prizeOffered': {
      const { prize } = event.data;
      return { ...state, prize, deck: deck && deck.slice(1), bids: startSealedRound(hands.length) };
    }
    case 'cardPlayed':
      return { ...state, bids: bids && replaceAt(bids, event.data.seat, event.data.card) };
    case 'prizeAwarded': {
      const { prize, bids: spent, winner } = event.data;
      return {
        ...state,
        prize: null,
        bids: null,
        hands: hands.map((hand, seat) => hand.filter((card) => card !== spent[seat])),
        points: winner === null ? points : updateAt(points, winner, (had) => had + prize),
      };
    }
    default:
      return unknownEvent(event);
  }
}

function lowestCard({ hands }: State, seat: Seat): Goofspiel['action'] {
  return { type: 'play', card: itemAt(itemAt(hands, seat), 0) };
}
