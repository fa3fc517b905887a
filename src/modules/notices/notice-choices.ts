import { invalidField } from '../../base/refusal.js';
import { hasScope, requireScope, type Caller } from '../../http/access.js';
import type { ChannelChanges } from './schemas.js';
import { NOTICE_TYPES, type NoticeType } from './types.js';

/** In their usual order. By default, all that the token may hear of. */
export function noticesFor(caller: Caller, wanted?: readonly NoticeType[]): NoticeType[] {
  if (wanted?.includes('chat')) requireScope(caller, 'chat');
  return NOTICE_TYPES.filter(
    (type) => wanted?.includes(type) ?? (type !== 'chat' || hasScope(caller, 'chat')),
  );
}

export function noticesAfter(caller: Caller, changes: ChannelChanges, had: readonly NoticeType[]) {
  const { notices = had, addNotices = [], removeNotices = [] } = changes;
  const both = addNotices.find((type) => removeNotices.includes(type));
  if (both) throw invalidField('removeNotices', `must not have ${both}, which is in addNotices`);
  const wanted = [...notices, ...addNotices].filter((type) => !removeNotices.includes(type));
  return noticesFor(caller, wanted);
}
