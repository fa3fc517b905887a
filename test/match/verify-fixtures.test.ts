import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rankScores } from '../../src/engine/standings.js';
import { exportOf } from '../../src/match/export.js';
import { fold } from '../../src/match/fold.js';
import { verify } from '../../src/match/verify/index.js';
import { fixturePath, readExport } from './verify-games.js';

// These games stand for the ones in people's databases and downloads. If one fails, mend the code:
// never record it again.

describe.each([
  ['for-sale-gryphon', 'allSold', [74_000, 87_000, 68_000]],
  ['for-sale-iello', 'allSold', [44_000, 43_000, 36_000, 32_000, 44_000, 54_000]],
  ['for-sale-ravensburger', 'allSold', [62_000, 72_000, 63_000, 52_000]],
  ['for-sale-timeouts', 'allSold', [62_000, 69_000, 56_000, 75_000]],
  ['high-bid-end-called', 'endCalled', [3250, 5050]],
  ['high-bid-deck-empty', 'deckEmpty', [2875, 2100, 2225, 1425]],
])('%s', (name, reason, totals) => {
  const exported = readExport(name);

  test('its stored events fold to the same game', () => {
    const lines = readFileSync(fixturePath(`${name}.events.jsonl`), 'utf8')
      .trim()
      .split('\n');
    const events = lines.map((line) => JSON.parse(line));
    const match = fold(exported.game.id, events);

    const outcome = match.rules.outcome(match.state);
    const { standings } = outcome.result;
    expect(outcome.reason).toBe(reason);
    expect(standings.toSorted((a, b) => a.seat - b.seat).map(({ total }) => total)).toEqual(totals);
    expect(rankScores(standings, match.resigned)).toMatchObject(exported.game.result);

    const directory = new Map(exported.game.players.map((player) => [player.id, player]));
    expect(exportOf(match, events, directory)).toMatchObject(exported);
  });

  test('its export verifies', () => {
    expect(verify(exported)).toMatchObject({ status: 'verified' });
  });
});
