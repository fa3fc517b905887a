/** Indexes a list where the rules guarantee an entry, so that a corrupt game fails loudly. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} in a list of ${items.length}`);
  return item;
}

export function replaceAt<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

export function updateAt<T>(items: readonly T[], index: number, change: (item: T) => T): T[] {
  return replaceAt(items, index, change(itemAt(items, index)));
}

/** This and `without` are loops, as the rules run faster so than with a spread or `toSpliced`. */
export function appended<T>(items: readonly T[], item: T): T[] {
  const longer = new Array<T>(items.length + 1);
  for (let index = 0; index < items.length; index++) longer[index] = items[index] as T;
  longer[items.length] = item;
  return longer;
}

/** Leaves out the first that is equal, if any. */
export function without<T>(items: readonly T[], unwanted: T): readonly T[] {
  const gap = items.indexOf(unwanted);
  if (gap < 0) return items;
  const shorter = new Array<T>(items.length - 1);
  for (let index = 0; index < shorter.length; index++)
    shorter[index] = items[index < gap ? index : index + 1] as T;
  return shorter;
}

/** So few numbers are sorted several times faster by insertion than by `sort`. */
const FEW = 16;

export function ascending(numbers: readonly number[]): number[] {
  const sorted = numbers.slice();
  if (sorted.length > FEW) return sorted.sort((a, b) => a - b);
  for (let next = 1; next < sorted.length; next++) {
    const number = sorted[next] as number;
    let place = next;
    for (; place > 0 && (sorted[place - 1] as number) > number; place--)
      sorted[place] = sorted[place - 1] as number;
    sorted[place] = number;
  }
  return sorted;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function clamp(number: number, min: number, max: number): number {
  return Math.min(Math.max(number, min), max);
}
