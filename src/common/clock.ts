/** `Date` in production. Tests put in one that they can move. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
}
