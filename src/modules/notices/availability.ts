import { Refusal } from '../../base/refusal.js';
import type { NoticeSettings } from './settings.js';
import type { ChannelType } from './types.js';

export const NOTICES_OFF =
  'This server sends no notices or email: its operator has set NOTICES=off.';

/** Why this server sends nothing by this type of channel, or null if it does send. */
export function whyUnavailable(settings: NoticeSettings, type: ChannelType): string | null {
  if (!settings.enabled) return NOTICES_OFF;
  if (type !== 'email' || settings.smtpUrl !== null) return null;
  return 'This server sends no email: its operator has not set SMTP_URL.';
}

export function requireAvailable(settings: NoticeSettings, type: ChannelType): void {
  const why = whyUnavailable(settings, type);
  if (why !== null) throw new Refusal('forbidden', why);
}
