import type { Cap } from '../../common/caps.js';

export const REPORT_CAP: Cap = {
  max: 100,
  what: 'open reports',
  fix: 'wait for an admin to read them',
};
