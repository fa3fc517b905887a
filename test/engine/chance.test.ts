import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../src/base/lists.js';
import { chanceKey, commitmentTo, drawsFrom, seededChance } from '../../src/engine/chance.js';

function repeat(draws, bound, times) {
  return range(1, times)
    .map(() => draws.below(bound))
    .join(' ');
}

test("the manual's test vectors", () => {
  const page = readFileSync(new URL('../../docs/client/fairness.md', import.meta.url), 'utf8');
  const section = page.split('### Test vectors')[1];
  const [, seed, entropyText] = /The seed is `(.+?)` and the entropy is `(.+?)`/.exec(section);
  const rows = [...section.matchAll(/^\| (.+?) +\| `(.+?)` +\|$/gm)].map((row) => row.slice(1));
  const entropy = JSON.parse(entropyText);
  const chance = seededChance(seed, entropy);

  expect(Object.fromEntries(rows)).toEqual({
    Commitment: commitmentTo(seed),
    Key: chanceKey(seed, entropy).toString('hex'),
    'Key, had all three entries been null': chanceKey(seed, [null, null, null]).toString('hex'),
    '`test`: the first nine words': repeat(chance('test'), 2 ** 32, 9),
    '`test`: `below(3000000000)` four times': repeat(chance('test'), 3e9, 4),
    '`properties`: 1 to 30, shuffled': chance('properties').shuffle(range(1, 30)).join(' '),
    '`opener`: `below(3)`': repeat(chance('opener'), 3, 1),
    '`roll:1`: `below(6)` twice': repeat(chance('roll:1'), 6, 2),
  });
});

test('text cannot be moved between the seed and the seats without changing the key', () => {
  const splits = [
    ['ab', 'c', ''],
    ['a', 'bc', ''],
    ['ab', '', 'c'],
    ['abc', '', ''],
    ['ab', 'c'],
  ];
  const keys = splits.map(([seed, ...entropy]) => chanceKey(seed, entropy).toString('hex'));
  expect(new Set(keys).size).toBe(splits.length);
});

test('the four words that would favour the low faces of a die are skipped', () => {
  const words = [4, 3, 2, 1, 5].map((fromTop) => 2 ** 32 - fromTop);
  expect(drawsFrom(() => words.shift()).below(6)).toBe(5);
  expect(words).toEqual([]);
});

test('a bound that plain modulo would skew is drawn evenly', () => {
  // Modulo alone would put half of these draws in the lowest third.
  const draws = seededChance('bias')('test');
  const low = range(1, 6000).filter(() => draws.below(3 * 2 ** 30) < 2 ** 30);
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
});

test('each run of draws gives a different shuffle, so all are equally likely', () => {
  const orders = range(0, 23).map((run) => {
    const words = [run % 4, Math.floor(run / 4) % 3, Math.floor(run / 12)];
    return drawsFrom(() => words.shift())
      .shuffle(['a', 'b', 'c', 'd'])
      .join('');
  });
  expect(new Set(orders).size).toBe(24);
});
