/** Held at once by one `outcry sim`. */
export const MOST_GAMES = 50_000;
export const MOST_SAMPLES = 10_000;
export const LONGEST_BATCH = 50_000;
export const LONGEST_LINE_BYTES = 64 * 1024 * 1024;
