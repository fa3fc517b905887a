/** For one player or address, on a node. */
export const MAX_REVIEWS_UNDER_WAY = 20;

/** Under the 30 seconds after which many proxies and clients give up. */
export const DEFAULT_WAIT_SECONDS = 20;
