import { invalidField } from '../../base/refusal.js';
import type { Channel } from './queries/channels.js';
import { NOTICE_TYPES, noticesHiddenFrom, type NoticeType, type TypeScope } from './types.js';

export interface NoticeChanges {
  readonly notices?: readonly NoticeType[];
  readonly addNotices?: readonly NoticeType[];
  readonly removeNotices?: readonly NoticeType[];
}

type Choices = Pick<Channel, 'notices' | 'pausedNotices'>;

/** A caller who names a later type knows of them all. */
export function scopeOf(changes: NoticeChanges, asked: TypeScope): TypeScope {
  const { notices = [], addNotices = [], removeNotices = [] } = changes;
  const hidden = noticesHiddenFrom(asked);
  const namesOne = [notices, addNotices, removeNotices].flat().some((one) => hidden.includes(one));
  return namesOne ? { allTypes: true } : asked;
}

/**
 * Keeps the notices that the caller cannot see. That caller's empty list must still pause the whole
 * channel, so those are then set aside, until a notice is next turned on.
 */
export function choicesAfter(changes: NoticeChanges, had: Choices, scope: TypeScope): Choices {
  const { notices = had.notices, addNotices = [], removeNotices = [] } = changes;
  const both = addNotices.find((type) => removeNotices.includes(type));
  if (both) throw invalidField('removeNotices', `must not have ${both}, which is in addNotices`);
  const chosen = inOrder([...notices, ...addNotices]).filter((one) => !removeNotices.includes(one));
  if (!changes.notices && chosen.length === 0) {
    return { notices: [], pausedNotices: had.pausedNotices };
  }

  const hidden = noticesHiddenFrom(scope);
  const unseen = [...had.notices, ...had.pausedNotices].filter((one) => hidden.includes(one));
  return chosen.length === 0
    ? { notices: [], pausedNotices: unseen }
    : { notices: inOrder([...chosen, ...unseen]), pausedNotices: [] };
}

export function inOrder(notices: readonly NoticeType[]): NoticeType[] {
  return NOTICE_TYPES.filter((type) => notices.includes(type));
}
