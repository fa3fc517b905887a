import type { Schemas } from '../../client/index.js';

export type ForSale = Schemas['ForSaleGame'];
