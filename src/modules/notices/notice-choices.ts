import { invalidField } from '../../base/refusal.js';
import { NOTICE_TYPES, type NoticeType } from './types.js';

export interface NoticeChanges {
  readonly notices?: readonly NoticeType[];
  readonly addNotices?: readonly NoticeType[];
  readonly removeNotices?: readonly NoticeType[];
}

export function noticesAfter(changes: NoticeChanges, had: readonly NoticeType[]): NoticeType[] {
  const { notices = had, addNotices = [], removeNotices = [] } = changes;
  const both = addNotices.find((type) => removeNotices.includes(type));
  if (both) throw invalidField('removeNotices', `must not have ${both}, which is in addNotices`);
  return inOrder([...notices, ...addNotices]).filter((type) => !removeNotices.includes(type));
}

export function inOrder(notices: readonly NoticeType[]): NoticeType[] {
  return NOTICE_TYPES.filter((type) => notices.includes(type));
}
