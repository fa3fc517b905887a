// The first types of each list were published as closed enums, which generated clients check. So a
// later type is shown only to a caller who asks for all types.

export const ORIGINAL_CHANNEL_TYPES = ['webhook', 'discord', 'email'] as const;
export const CHANNEL_TYPES = [...ORIGINAL_CHANNEL_TYPES, 'push'] as const;
export type ChannelType = (typeof CHANNEL_TYPES)[number];

export const ORIGINAL_NOTICE_TYPES = [
  'yourTurn',
  'deadlineSoon',
  'gameStarted',
  'gameOver',
] as const;
const TOURNAMENT_NOTICE_TYPES = [
  'tournamentInvited',
  'tournamentStarted',
  'tournamentOver',
] as const;
export const LATER_NOTICE_TYPES = [
  'invited',
  'invitationAnswered',
  'botTookSeat',
  'pauseProposed',
  'chat',
  ...TOURNAMENT_NOTICE_TYPES,
] as const;
export const NOTICE_TYPES = [...ORIGINAL_NOTICE_TYPES, ...LATER_NOTICE_TYPES] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

export type TournamentNoticeType = (typeof TOURNAMENT_NOTICE_TYPES)[number];
export type GameNoticeType = Exclude<NoticeType, TournamentNoticeType>;

export function isOfTournament(type: string): type is TournamentNoticeType {
  return TOURNAMENT_NOTICE_TYPES.some((one) => one === type);
}

export const DELIVERY_TYPES = [...NOTICE_TYPES, 'test', 'confirmation', 'recovery'] as const;
export type DeliveryType = (typeof DELIVERY_TYPES)[number];

export interface TypeScope {
  /** False leaves out the later types. */
  readonly allTypes?: boolean;
}

export function channelTypesIn({ allTypes = true }: TypeScope): readonly ChannelType[] {
  return allTypes ? CHANNEL_TYPES : ORIGINAL_CHANNEL_TYPES;
}

export function noticesHiddenFrom({ allTypes = true }: TypeScope): readonly NoticeType[] {
  return allTypes ? [] : LATER_NOTICE_TYPES;
}
