import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/base/lists.js';
import { rulesOf } from '../../src/engine/registry.js';
import { fold } from '../../src/match/fold.js';
import { showEventsInHindsight, showGameInHindsight } from '../../src/match/hindsight.js';
import { directoryFrom, storedFrom } from '../../src/sim/position.js';
import { costliestOf } from '../../src/web/replay/costliest.js';
import { parseDocument } from '../../src/web/replay/export-file.js';
import { Recording } from '../../src/web/replay/recording.js';
import { viewpointOf } from '../../src/web/replay/viewpoint.js';
import { readerOf } from '../../src/web/words.js';

const read = (path: string) => readFileSync(path, 'utf8').trim();
const plain = (text: string) => text.replace(/[\u2068\u2069]/g, '');
const EXPORTS = ['test/fixtures', 'test/match/fixtures']
  .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
  .filter((path) => /\.exports?\.jsonl?$/.test(path))
  .flatMap((path) =>
    read(path)
      .split('\n')
      .map((line, index) => [`${path}:${index + 1}`, JSON.parse(line)]),
  )
  .filter(([, { game }]) => game.status === 'finished');

describe('a recording', () => {
  it.each(EXPORTS)('of %s says "you" only of what the viewer played', (_, exported) => {
    const recording = new Recording(exported);
    const decisions = exported.events.flatMap((event) => {
      const move = 'by' in event.data && rulesOf(exported.game.type).moveOf(event);
      if (!move) return [];
      const { seat, by, action: played } = move;
      return {
        seq: event.seq,
        seat,
        by: by === 'bot' ? 'standIn' : by,
        played,
        expert: played,
        cost: 1,
      };
    });
    function saysYouAt(seat, ownSeat) {
      const viewpoint = viewpointOf(recording, seat, ownSeat);
      return [...viewpoint.lines, ...viewpoint.recaps, ...costliestOf(viewpoint, { decisions })]
        .filter(({ text, headline, notes }) => /\byour?\b/i.test([text, headline, notes].join()))
        .map(({ seq }) => seq);
    }

    expect([saysYouAt(null, 0), saysYouAt(1, 0), saysYouAt(0, undefined)]).toEqual([[], [], []]);
    for (const { seat } of exported.game.players.filter(({ level }) => !level)) {
      const seqs = saysYouAt(seat, seat);
      const own = decisions.filter((one) => one.seat === seat);
      const madeBy = (by) => own.filter((one) => one.by === by).map(({ seq }) => seq);
      expect(seqs).toEqual(expect.arrayContaining(madeBy('player')));
      expect(madeBy('standIn').filter((seq) => seqs.includes(seq))).toEqual([]);
    }
  });

  it.each(EXPORTS)('of %s shows each seat what the server would', (_, exported) => {
    const recording = new Recording(exported);
    const events = exported.events.map(storedFrom);
    const match = fold('game', events);
    const hosted = {
      match,
      events,
      snapshots: [],
      directory: directoryFrom(exported.game),
    };
    const dealt = events.find(({ type }) => type === 'dealt').seq;
    const gist = ({ status, state, you, players, result }) => ({
      status,
      state,
      result,
      legal: you.prompt?.legal,
      controls: players.map(({ control }) => control),
    });
    const play = (shown) => shown.slice(dealt - 1).map(({ data }) => data);

    for (const { seat } of exported.game.players) {
      expect(play(recording.eventsSeenBy(seat))).toEqual(
        play(showEventsInHindsight(match, events, seat)),
      );
      for (const seq of range(dealt, match.seq)) {
        expect(gist(recording.gameSeenBy(seat, seq))).toEqual(
          gist(showGameInHindsight(hosted, seat, seq)),
        );
      }
    }
  });

  it('words every kind of legal move', () => {
    const firsts = new Map<string, string>();
    for (const name of ['for-sale-gryphon', 'high-bid-end-called']) {
      const recording = new Recording(JSON.parse(read(`test/fixtures/${name}.export.json`)));
      for (const seq of range(8, recording.game.seq)) {
        const [seat = null] = recording.gameSeenBy(null, seq).waitingOn;
        const game = recording.gameSeenBy(seat, seq);
        for (const legal of game.you?.prompt.legal ?? []) {
          const kind = `${game.type} ${legal.type}`;
          if (!firsts.has(kind))
            firsts.set(kind, plain(recording.kit.words.legal(legal, readerOf(game))));
        }
      }
    }
    expect([...firsts.values()]).toMatchInlineSnapshot(`
      [
        "Bid $1,000 to $18,000",
        "Pass, and take the tent (5) for nothing",
        "Sell one of these properties: 2, 3, 5, 6, 15, 19, 22 and 23",
        "Sell one of these: County survey (Maps), Inverted airmail (Stamps), Old scholar (Miniatures), Venetian ducat (Coins), Tankard (Silver), Salver (Silver) and Card table (Furniture)",
        "Finish trading",
        "Bid $50 to $2,400",
        "Pass",
        "Seal a bid of $0 to $2,700",
        "Use a Buyer on up to 3 pieces of one market: at the Warehouse (25%), County survey (Maps) for $25, Inverted airmail (Stamps) for $50, Punch bowl (Silver) for $75, Pedal harp (Instruments) for $75 and Winter fair (Paintings) for $100; at the Dealer (50%), Lacquer cabinet (Furniture) for $150 and The astronomer (Paintings) for $200; at the Gallery (75%), Lady in blue (Miniatures) for $150 and Old scholar (Miniatures) for $150; at the Collector (100%), Celestial map (Maps) for $100, Young officer (Miniatures) for $200, Tankard (Silver) for $300 and Card table (Furniture) for $300",
        "Call the end",
      ]
    `);
  });
});

describe('a file that cannot be replayed', () => {
  const TEXT = read('test/fixtures/high-bid-end-called.export.json');
  const changed = (change: (exported) => unknown) => {
    const exported = JSON.parse(TEXT);
    change(exported);
    return JSON.stringify(exported);
  };
  const first = ({ events }, type: string) => events.find((event) => event.type === type);

  it.each([
    ['Fans $1500', /^This is not an exported game, which is a JSON file/],
    [`[${TEXT}]`, /it is a list/],
    ['{"name":"outcry"}', /^This is not an exported game: it lacks a “game”/],
    [JSON.stringify(JSON.parse(TEXT).game), /one moment of a game, without the moves/],
    ['{"code":"not_found","detail":"No such game."}', /an error message from a server/],
    [TEXT.slice(0, 5000), /cut short/],
    [changed(({ game }) => (game.status = 'cancelled')), /not played to its end/],
    [changed(({ game }) => (game.type = 'modern-art')), /newer Outcry/],
    [changed(({ events }) => events[0].data.versions.rules++), /newer Outcry/],
    [changed(({ game }) => delete game.players[1].name), /game has no valid “players.1.name”/],
    [changed(({ events }) => events.splice(19, 1)), /event 20 is missing or out of order/],
    [changed(({ events }) => events.pop()), /its events stop before the end/],
    [changed((one) => (first(one, 'bidPlaced').data.amount = '50')), /has no valid “amount”/],
    [changed((one) => (first(one, 'diceRolled').data.card = 'fans-1')), /does not fit the game/],
    [changed((one) => (first(one, 'lotWon').data.paid += 50)), /do not lead to its final position/],
  ])('is explained: case %#', (text, message) => {
    expect(() => new Recording(parseDocument(text))).toThrow(message);
  });
});
