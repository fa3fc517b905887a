/** Held at once by one `outcry sim`, with each row of a batch as one. */
export const MOST_GAMES = 50_000;
export const MOST_SAMPLES = 10_000;
export const LARGEST_BATCH = 16_384;
export const LONGEST_BATCH_SEED = 200;
/** Of requests on one line. */
export const LONGEST_LIST = 50_000;
export const LONGEST_LINE_BYTES = 64 * 1024 * 1024;
