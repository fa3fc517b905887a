import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appended, ascending, without } from '../../src/base/lists.js';

test('the quick list functions agree with the built-in ones, and change no input', () => {
  const small = fc.integer({ min: -9, max: 20 });
  fc.assert(
    fc.property(fc.array(small, { maxLength: 40, size: 'max' }), small, (numbers, one) => {
      Object.freeze(numbers);
      expect(ascending(numbers)).toEqual(numbers.toSorted((a, b) => a - b));
      expect(appended(numbers, one)).toEqual([...numbers, one]);
      const first = numbers.indexOf(one);
      expect(without(numbers, one)).toEqual(numbers.filter((_, index) => index !== first));
    }),
    { seed: 1 },
  );
});
