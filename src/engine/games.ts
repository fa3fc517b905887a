// The games that Outcry serves: one line for each.
export { forSale } from './for-sale/index.js';
export { highBid } from './high-bid/index.js';
