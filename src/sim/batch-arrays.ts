import type { TrainingTable } from './episode.js';

/** Where an array is among a batch's bytes. `dtype` is as numpy names it. */
export interface ArrayPlace {
  readonly name: string;
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly offset: number;
}

interface ArrayKind<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, offset: number, length: number): T;
}

/** What a batch hands back: arrays with an entry for each row, end to end in one buffer. */
export function batchArrays({ encoding, seats }: TrainingTable, size: number) {
  const places: ArrayPlace[] = [];
  let byteLength = 0;
  function place<T>(name: string, dtype: string, Kind: ArrayKind<T>, width?: number) {
    const offset = byteLength;
    const length = size * (width ?? 1);
    places.push({ name, dtype, shape: width === undefined ? [size] : [size, width], offset });
    byteLength += length * Kind.BYTES_PER_ELEMENT;
    return () => new Kind(buffer, offset, length);
  }

  // The widest numbers come first, so that every array is aligned.
  const rewards = place('rewards', 'float64', Float64Array, seats);
  const observations = place('observations', 'float32', Float32Array, encoding.layout.length);
  const totals = place('totals', 'int32', Int32Array, seats);
  const movers = place('seats', 'int32', Int32Array);
  const masks = place('masks', 'int8', Int8Array, encoding.actionCount);
  const done = place('done', 'bool', Uint8Array);
  const buffer = new ArrayBuffer(byteLength);
  return {
    places,
    bytes: new Uint8Array(buffer),
    rewards: rewards(),
    observations: observations(),
    totals: totals(),
    seats: movers(),
    masks: masks(),
    done: done(),
  };
}
