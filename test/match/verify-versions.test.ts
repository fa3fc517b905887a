import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as chance from '../../src/engine/chance.js';
import { GAMES } from '../../src/engine/registry.js';
import * as events from '../../src/match/events.js';
import * as exporting from '../../src/match/export.js';
import { verify } from '../../src/match/verify/index.js';
import { host, keptExports, readExport } from './verify-games.js';

// These tests run a future Outcry, in which every version has been raised.
const RAISED = 100;

// Spies and not vi.mock, because test files share their modules.
beforeEach(() => {
  vi.spyOn(chance, 'CHANCE_VERSION', 'get').mockReturnValue(RAISED);
  vi.spyOn(events, 'FORMAT_VERSION', 'get').mockReturnValue(RAISED);
  vi.spyOn(exporting, 'EXPORT_VERSION', 'get').mockReturnValue(RAISED);
  for (const rules of GAMES) vi.spyOn(rules, 'version', 'get').mockReturnValue(RAISED);
});
afterEach(() => vi.restoreAllMocks());

const newExport = () =>
  host({ type: 'for-sale', seats: 3, seed: 'a' }).join('east').join('south').finish().exported();
const termsOf = (exported) => exported.events[0].data;

test('older exports verify under the versions that they name', () => {
  for (const exported of keptExports()) {
    const { fault, match } = verify(exported);
    expect(fault).toBeUndefined();
    expect(match.terms.versions).toEqual(termsOf(exported).versions);
  }
});

test('a new game records the raised versions, and verifies', () => {
  const exported = newExport();
  expect(termsOf(exported).versions).toEqual({ format: RAISED, rules: RAISED, chance: RAISED });
  expect(verify({ ...exported, formatVersion: RAISED }).status).toBe('verified');
});

test('tampering with an older export is still caught', () => {
  const exported = readExport('for-sale-gryphon');
  exported.events[5].data.cash = 20_000;
  expect(verify(exported)).toMatchObject({
    status: 'wrong',
    fault: { seq: 6, field: 'data.cash' },
  });
});

describe.each(['format', 'rules', 'chance'])('the %s version', (name) => {
  test('needs a newer Outcry if it is higher, even when the terms have a new shape', () => {
    const exported = newExport();
    termsOf(exported).versions[name] = RAISED + 1;
    termsOf(exported).visibility = 'friends';
    expect(verify(exported)).toEqual({
      status: 'unreadable',
      message: expect.stringContaining('version 101, and this Outcry stops at 100'),
    });
  });

  test.each([0, -1, 1.5, '1', null, undefined])('cannot be %j', (version) => {
    const exported = newExport();
    termsOf(exported).versions[name] = version;
    expect(verify(exported)).toMatchObject({
      status: 'wrong',
      fault: { seq: 1, field: `data.versions.${name}` },
    });
  });
});

test.each([
  [RAISED + 1, 'export format version 101, and this Outcry stops at 100'],
  [0, 'no valid formatVersion'],
  [-1, 'no valid formatVersion'],
])('export format %d is refused', (formatVersion, message) => {
  expect(verify({ ...newExport(), formatVersion })).toEqual({
    status: 'unreadable',
    message: expect.stringContaining(message),
  });
});
