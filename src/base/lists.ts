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

export function ascending(numbers: readonly number[]): number[] {
  return numbers.slice().sort((a, b) => a - b);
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
