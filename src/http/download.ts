/**
 * A file with no bound on its length, made only as fast as the client reads it. One that cannot be
 * finished has its connection cut, so that no client takes a part for the whole.
 */
export class Download {
  constructor(readonly pieces: AsyncIterable<Buffer | string>) {}
}
