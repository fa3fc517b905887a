import { describe, expect, it } from 'vitest';
import { findLegal } from '../../src/client/index.js';
import { rankScores } from '../../src/engine/standings.js';
import { showEvents } from '../../src/match/event-view.js';
import { holdingOf } from '../../src/web/for-sale/holding.js';
import { holdingAfter, NOTHING } from '../../src/web/high-bid/holding.js';
import { completionBy } from '../../src/web/high-bid/wording.js';
import { kitOf } from '../../src/web/registry.js';
import { leastBid } from '../../src/web/table/least-bid.js';
import { digestOf } from '../../src/web/table/missed.js';
import { recapsOf } from '../../src/web/table/recaps.js';
import { endingOf, tieBreaksOf } from '../../src/match/words/verdict.js';
import { range } from '../../src/base/lists.js';
import { dollars } from '../../src/base/money.js';
import { HANDLES, host } from '../match/verify-games.js';

const plain = (text: string) => text.replace(/[\u2068\u2069]/g, '');

function start(type: string, seats: number, options = {}) {
  const table = host({ type, seats, options, seed: `recaps ${seats}` });
  for (const handle of HANDLES.slice(1, seats)) table.join(handle);
  return table;
}

function seenBy(table, seat: number | null) {
  return {
    game: table.game(HANDLES[seat]),
    events: showEvents(table.match(), table.events, seat),
  };
}

/** The last recap, in words, when `events` are all that has happened at a table of three. */
function lastRecap(type: string, events: [string, object][], options = {}) {
  const recaps = recapsOf(
    kitOf(type),
    start(type, 3, options).game('north'),
    events.map(([eventType, data], index) => ({ seq: index + 1, type: eventType, data })),
  );
  const { headline, notes } = recaps.at(-1);
  return [headline, ...notes].map(plain);
}

describe.each([
  ['for-sale', 6, {}, ['propertiesOffered', 'checksOffered']],
  ['for-sale', 3, { edition: 'ravensburger' }, ['propertiesOffered', 'checksOffered']],
  ['high-bid', 4, {}, ['lotOffered', 'diceRolled', 'cardsBought']],
  ['high-bid', 2, { holdNewLot: true }, ['lotOffered', 'diceRolled', 'cardsBought']],
])('a game of %s for %i, with %j', (type, seats, options, openings) => {
  const kit = kitOf(type);

  it('has a recap of every auction, sale and purchase, for a spectator too', () => {
    const table = start(type, seats, options).finish();
    const count = table.events.filter((event) => openings.includes(event.type)).length;
    for (const seat of [0, null]) {
      const { game, events } = seenBy(table, seat);
      const recaps = recapsOf(kit, game, events);
      expect(new Set(recaps.map(({ seq }) => seq)).size).toBe(count);
      expect(recaps.some(({ weight }) => weight === 'own')).toBe(seat !== null);
    }
  });

  it('works out from the events what the server says that a player holds', () => {
    const table = start(type, seats, options);
    table.playUntil(() => {
      const { game, events } = seenBy(table, 0);
      const { mine, buyers, lot } = game.state;
      if (type === 'for-sale') {
        const checks = mine.checks.reduce((a, b) => a + b, 0);
        const { cash, properties } = mine;
        expect(holdingOf(0, events)).toMatchObject({ cash, checks, properties });
      } else {
        const held = events.reduce((holding, event) => holdingAfter(holding, 0, event), NOTHING);
        const onOffer = lot?.seller === 0 ? [lot.card] : [];
        expect(held).toMatchObject({ cash: mine.cash, buyers: buyers[0] });
        expect(held.cards.toSorted()).toEqual([...mine.cards, ...onOffer].sort());
      }
      return false;
    });
  });

  it('knows the least that a standing order could bid', () => {
    const table = start(type, seats, options);
    let checked = 0;
    table.playUntil(({ waitingOn: [seat] }) => {
      const game = table.game(HANDLES[seat]);
      const bid = findLegal(game, 'bid');
      if (bid) expect(leastBid(game, kit.orderLimits(game))).toBe(bid.min);
      checked += Number(Boolean(bid));
      return false;
    });
    expect(checked).toBeGreaterThan(5);
  });
});

describe('a recap of For Sale', () => {
  const auction = (bid: number, paid: number, order: number[]): [string, object][] => [
    ['dealt', { cash: 18_000 }],
    ['propertiesOffered', { cards: [1, 2, 3] }],
    ['bidPlaced', { seat: 0, amount: bid }],
    ...order.map((seat, index): [string, object] => [
      'propertyTaken',
      { seat, card: index + 1, paid: seat === 0 ? paid : 0 },
    ]),
  ];

  it.each([
    [3000, 2000, [1, 0, 2], 'You passed, and got back $1,000 of your $3,000 bid.'],
    [1000, 1000, [1, 0, 2], 'You passed, and half of your $1,000 bid rounds down to no refund.'],
    [3000, 3000, [1, 2, 0], 'As the last one in, you paid in full.'],
  ])('says why a bid of %i cost %i', (bid, paid, order, why) => {
    expect(lastRecap('for-sale', auction(bid, paid, order))).toEqual([
      expect.stringContaining(`(${order.indexOf(0) + 1}) for ${dollars(paid)}.`),
      why,
      `You have ${dollars(18_000 - paid)} for 7 more auctions.`,
    ]);
  });

  it.each([
    ['forced', 'You could not afford to bid.'],
    ['timeout', 'Your time ran out.'],
    ['bot', 'Your stand-in passed, so you took the lowest card left.'],
    ['player', 'You passed, so you took the lowest card left.'],
  ])('says first why a pass was made by: %s', (by, why) => {
    const events = auction(0, 0, [0, 1, 2]).with(2, ['passed', { seat: 0, by }]);
    expect(lastRecap('for-sale', events)[1]).toBe(why);
  });
});

describe('a recap of High Bid', () => {
  const dealt = (...hand: string[]): [string, object] => ['dealt', { cash: 2000, hands: [hand] }];
  const lot = { card: 'clocks-3', withBuyer: true, seller: null };

  it('says who won a tie, and by what rule', () => {
    expect(
      lastRecap('high-bid', [
        ['sealedBidsRevealed', { card: lot.card, bids: [300, 100, 300], winner: 2 }],
        ['lotWon', { ...lot, seat: 2, paid: 300 }],
      ]),
    ).toEqual([
      expect.stringMatching(/^south won .* \(Clocks\) and a Buyer for \$300\.$/),
      'south and you tied. A tie goes by turn order, which starts one seat later with each lot.',
      'Your bid of $300 lost, and cost you nothing.',
    ]);
  });

  it('says why the player was not asked to bid, in that auction only', () => {
    const won: [string, object] = ['lotWon', { ...lot, seat: 2, paid: 300 }];
    const first: [string, object][] = [['passed', { seat: 0, by: 'forced' }], won];
    expect(lastRecap('high-bid', first).slice(1)).toEqual(['You could not afford to bid.']);
    expect(lastRecap('high-bid', [...first, won]).slice(1)).toEqual([]);
  });

  it('says that an unsold Buyer left the game', () => {
    expect(lastRecap('high-bid', [['lotUnsold', { ...lot, market: 25, trader: 0 }]])).toContain(
      'It went to the Warehouse (25%), and its Buyer left the game.',
    );
  });

  it('says that a Buyer completed a set, and that spending it broke the set', () => {
    const winning: [string, object][] = [
      dealt('clocks-1'),
      ['lotWon', { ...lot, seat: 0, paid: 50 }],
    ];
    expect(lastRecap('high-bid', winning)).toContain(
      'That completed your Clocks set, worth $1,200.',
    );
    const purchase = { seat: 0, market: 50, cards: ['maps-1'], paid: 50 };
    expect(lastRecap('high-bid', [...winning, ['cardsBought', purchase]])).toEqual([
      'You spent a Buyer and $50 on 1 piece.',
      'That broke your Clocks set, worth $1,200.',
      'You now have 1 of 3 Maps and $1,900.',
    ]);
  });
});

describe('the digest of what a player missed', () => {
  const line = (seq: number, text: string, weight = 'plain') => ({ seq, text, weight });
  const recap = (seq: number, headline: string, weight = 'major') => ({ seq, headline, weight });
  const digest = (lines, recaps) => digestOf(lines, recaps);

  it('gives a finished round one sentence, and leaves out what the table shows', () => {
    const lines = [
      line(1, 'A bid.'),
      line(2, 'A win.'),
      { ...line(3, 'New cards.'), opens: true },
      line(4, 'A pass.', 'implied'),
      line(5, 'What it took.'),
    ];
    expect(digest(lines, [recap(2, 'The round.')]).sentences).toEqual([
      'The round.',
      'What it took.',
    ]);
    expect(digest(lines.slice(2, 3), []).sentences).toEqual(['New cards.']);
  });

  it('keeps what befell the player and the latest news, when not all fits', () => {
    const rounds = range(2, 40).map((seq) =>
      recap(seq, `Round ${seq} went to you, in the end.`, 'own'),
    );
    const { sentences, isCut } = digest([line(1, 'Your time ran out.', 'own')], rounds);
    expect([sentences[0], sentences.at(-1), isCut]).toEqual([
      'Your time ran out.',
      'Round 40 went to you, in the end.',
      true,
    ]);
    expect(sentences.length).toBeLessThan(7);
  });
});

describe('the result', () => {
  function tieBreaks(scores: [total: number, cash: number][], resigned: number[] = []) {
    const game = start('for-sale', 3).game('north');
    const standings = scores.map(([total, cash], seat) => ({ seat, total, cash, breakdown: {} }));
    for (const seat of resigned) game.players[seat].control = 'resigned';
    return tieBreaksOf(kitOf('for-sale').words, {
      ...game,
      result: rankScores(standings),
    }).map(plain);
  }

  it('explains a place only where the totals do not', () => {
    expect(
      tieBreaks([
        [9000, 0],
        [8000, 0],
        [7000, 0],
      ]),
    ).toEqual([]);
    expect(
      tieBreaks([
        [9000, 1000],
        [9000, 2000],
        [7000, 0],
      ]),
    ).toEqual(['east and you tied on $9,000. More cash breaks a tie: $2,000 to $1,000.']);
    expect(
      tieBreaks([
        [9000, 0],
        [7000, 0],
        [9000, 0],
      ]),
    ).toEqual(['You and south tied on $9,000 and on cash, so shared the place.']);
    expect(
      tieBreaks(
        [
          [7000, 0],
          [9000, 0],
          [7000, 1000],
        ],
        [1, 2],
      ),
    ).toEqual(['A player who resigned ranks below those who stayed, whatever the score.']);
  });

  it.each([
    ['deckEmpty', [], 'The game ended when the lots ran out.'],
    ['endCalled', [1], 'east called the end, having more than $5,000 in cash and sets.'],
    ['othersResigned', [], 'The game was ended early, as the other players had resigned.'],
  ])('says why High Bid ended: %s', (reason, callers, expected) => {
    const events = [
      ...callers.map((seat) => ({ type: 'endCalled', data: { seat } })),
      { type: 'gameFinished', data: { reason } },
    ];
    const game = start('high-bid', 3).game('north');
    expect(plain(endingOf(kitOf('high-bid').words, game, events))).toBe(expected);
  });
});

it.each([
  ['for-sale', { edition: 'ravensburger' }, /Ravensburger.*may match/, []],
  ['for-sale', { refundRounding: 'up' }, /Gryphon/, ['refunds round up']],
  ['high-bid', {}, /^Market die 0, 25, 50, 50, 75, 100$/, []],
  ['high-bid', { holdNewLot: true, rainbowDeal: true }, /Tournament rules/, []],
  ['high-bid', { holdNewLot: true }, /100$/, ['no selling the piece just won']],
  [
    'high-bid',
    { marketDie: [0, 0, 0, 0, 0, 75], buyerCards: 1 },
    /0, 75$/,
    ['its own die', '1 Buyer'],
  ],
])('names the rules of %s with %j', (type, options, facts, houseRules) => {
  const variant = kitOf(type).words.variant(start(type, 3, options).game().options);
  expect(variant.facts.join()).toMatch(facts);
  expect(variant.houseRules).toEqual(houseRules);
});

it.each([
  ['maps-3', false, 'Winning completes Maps'],
  ['books-1', true, 'Its Buyer completes Maps'],
  ['maps-3', true, 'Winning completes Maps'],
  ['books-1', false, ''],
])('names the set that %s would complete, with a Buyer: %s', (card, withBuyer, expected) => {
  const holding = { ...NOTHING, cards: ['maps-1', 'maps-2'] };
  const words = completionBy(start('high-bid', 3).game('north'), holding, { card, withBuyer });
  expect(plain(words ?? '')).toBe(expected);
});
