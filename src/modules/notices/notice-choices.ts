import { invalidField } from '../../base/refusal.js';
import type { ChannelChanges } from './schemas.js';
import { NOTICE_TYPES, type NoticeType } from './types.js';

export function noticesAfter(changes: ChannelChanges, had: readonly NoticeType[]): NoticeType[] {
  const { notices = had, addNotices = [], removeNotices = [] } = changes;
  const both = addNotices.find((type) => removeNotices.includes(type));
  if (both) throw invalidField('removeNotices', `must not have ${both}, which is in addNotices`);
  return inOrder([...notices, ...addNotices]).filter((type) => !removeNotices.includes(type));
}

export function inOrder(notices: readonly NoticeType[]): NoticeType[] {
  return NOTICE_TYPES.filter((type) => notices.includes(type));
}
