import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CHANCE_VERSION } from '../../src/engine/chance.js';
import { GAMES } from '../../src/engine/registry.js';
import { FORMAT_VERSION, MATCH_EVENT_TYPES } from '../../src/match/events.js';
import { EXPORT_VERSION, exportOf } from '../../src/match/export.js';
import { fold } from '../../src/match/fold.js';
import { withPlaces } from '../../src/match/places.js';
import { verify } from '../../src/match/verify/index.js';
import { fixturePath, keptExports, readExport } from './verify-games.js';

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
    expect(withPlaces(outcome.result, match)).toMatchObject(exported.game.result);

    const directory = new Map(exported.game.players.map((player) => [player.id, player]));
    expect(exportOf(match, events, directory)).toMatchObject({ ...exported, formatVersion: 3 });
  });

  test('its export verifies', () => {
    expect(verify(exported)).toMatchObject({ status: 'verified' });
  });
});

// A change to how an old version decides moves is caught only if a recorded game shows it.
describe.each(GAMES)('the recorded games of $name', (rules) => {
  const exports = keptExports().filter(({ game }) => game.type === rules.type);
  const versionsOf = ({ formatVersion, events }) => ({
    ...events[0].data.versions,
    export: formatVersion,
  });

  test('all verify', () => {
    for (const exported of exports) expect(verify(exported)).toMatchObject({ status: 'verified' });
  });

  test.each([
    ['rules', rules.version],
    ['chance', CHANCE_VERSION],
    ['format', FORMAT_VERSION],
    ['export', EXPORT_VERSION],
  ])('include every %s version up to %d', (name, latest) => {
    const recorded = exports.map((exported) => versionsOf(exported)[name]);
    for (let version = 1; version <= latest; version++) expect(recorded).toContain(version);
  });

  test('include every event type, and moves by players, bots and the server', () => {
    const events = exports.flatMap((exported) => exported.events);
    const types = new Set(events.map(({ type }) => type));
    const movers = new Set(events.map(({ data }) => data.by));
    expect(Object.keys(rules.schemas.events).filter((type) => !types.has(type))).toEqual([]);
    expect(['player', 'bot', 'forced', 'timeout'].filter((by) => !movers.has(by))).toEqual([]);
  });
});

test('the recorded games include every event type that is common to all games', () => {
  const types = new Set(keptExports().flatMap(({ events }) => events.map(({ type }) => type)));
  expect([...MATCH_EVENT_TYPES].filter((type) => !types.has(type))).toEqual([]);
});
