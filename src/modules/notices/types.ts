export const CHANNEL_TYPES = ['webhook', 'discord', 'email', 'push'] as const;
export type ChannelType = (typeof CHANNEL_TYPES)[number];

const TOURNAMENT_NOTICE_TYPES = [
  'tournamentInvited',
  'tournamentStarted',
  'tournamentOver',
] as const;
export const NOTICE_TYPES = [
  'yourTurn',
  'deadlineSoon',
  'gameStarted',
  'gameOver',
  'invited',
  'invitationAnswered',
  'botTookSeat',
  'pauseProposed',
  'chat',
  ...TOURNAMENT_NOTICE_TYPES,
  'timedOut',
  'pauseAnswered',
  'playerLeft',
  'invitationClosed',
] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

export type TournamentNoticeType = (typeof TOURNAMENT_NOTICE_TYPES)[number];
export type GameNoticeType = Exclude<NoticeType, TournamentNoticeType>;

export function isOfTournament(type: string): type is TournamentNoticeType {
  return TOURNAMENT_NOTICE_TYPES.some((one) => one === type);
}

export const DELIVERY_TYPES = [...NOTICE_TYPES, 'test', 'confirmation', 'recovery'] as const;
export type DeliveryType = (typeof DELIVERY_TYPES)[number];
