import type { Rate } from '../../http/limits.js';

export const EXPORT_RATE: Rate = {
  burst: 10,
  perSecond: 1 / 600,
  per: 'player',
  what: 'exports of personal data by this player',
};
