import { randomUUID } from 'node:crypto';
import { itemAt } from '../../../src/base/lists.js';
import { openSocket } from '../socket.js';
import type { Answer, Api, Arguments, User } from './api.js';
import { ADMIN_KEY, nextMove, startGame, TOURNAMENT } from './club.js';
import type { Flow, Visit } from './site.js';

const FOR_SALE = { type: 'for-sale', seats: 4 };
const PLAIN_READS = `getServer getMe getAccount listTokens listBlocks listRulesets listGames listInvitations
  listTurns listUnreadChat listChannelTypes getPushKey listChannels listDeliveries listPools listTickets
  listTournaments listMyAdminLog checkHealth checkReady getSpec getTolerantSpec getSocketSpec`;
const ADMIN_READS = `listMembers listSignUpCodes listReports countReports listAllTournaments getStats
  listAllGames listAdminLog`;

/** Those that only read come first, and so find the club as it was stocked. */
export const REST_FLOWS: readonly Flow[] = [
  ({ member }) => timeEach(member, PLAIN_READS),
  ({ admin }) => timeEach(admin, ADMIN_READS),
  ({ api }) => api.visitor.time('getMetrics'),
  async ({ api }) => (await api.time('openSocket', () => openSocket(api.url))).close(),
  async ({ member, admin }) => {
    await timeEach(member, 'getPlayer listPlayerGames listRatings listRatingChanges', member);
    await member.time('findPlayers', { name: 'Player 1' });
    await member.time('getLeaderboard', { type: 'for-sale' });
    await member.time('listGames, mine', { mine: true });
    await member.time('listGames, mine under way', { mine: true, status: 'active' });
    await member.time('listGames, lobbies', { status: 'lobby' });
    await admin.time('getMember', { id: member.id });
  },
  async ({ member, club, pick }) => {
    const id = pick(club.finished['for-sale']);
    await timeEach(member, 'getGame listEvents exportGame getGameRatingChanges getRematch', { id });
    await member.time('getGame, at a past event', { id, atSeq: 40 });
    await member.time('listEvents, in words', { id, text: true });
    await member.time('getGame, High Bid', { id: pick(club.finished['high-bid']) });
    await member.time('getGame, under way', { id: pick(club.running['for-sale']) });
    await timeEach(member, 'listChat getChatMark', { id: club.talkative });
  },
  ({ member, club }) =>
    timeEach(member, 'getTournament listTournamentGames getTournamentStandings', {
      id: club.tournament,
    }),
  ({ member }) => member.time('streamExports, all mine', { player: member.id, limit: 1000 }),
  ({ member }) => member.time('exportMe'),
  ({ member, admin }) => admin.time('exportMember', { id: member.id }),
  ({ member, club, pick }) =>
    member.time('getReview', { id: pick(club.finished['for-sale']), wait: 30 }),
  account,
  apps,
  lobby,
  table,
  pauses,
  channels,
  queue,
  tournament,
  moderation,
];

async function account({ api, member, admin }: Visit) {
  const { code: signUpCode, id: codeId } = await admin.time('issueSignUpCode');
  await api.visitor.time('checkSignUpCode', { signUpCode });
  await admin.time('revokeSignUpCode', { id: codeId });
  const { player, token } = await api.visitor.time('signUp', { name: newName() });
  const newcomer = api.as({ id: player.id, name: '', token });
  await newcomer.time('rename', { name: newName() });
  await member.time('setTimeZone', { timeZone: 'Europe/Paris' });
  const { id } = await member.time('issueToken', { label: 'Laptop' });
  await member.time('relabelToken', { id, label: 'Phone' });
  await member.time('revokeToken', { id });
  await timeEach(member, 'issueRecoveryKey revokeRecoveryKey');
  await api.visitor.time('signIn', { code: (await newcomer.time('issueSignInCode')).code });
  await member.time('block', { playerId: player.id });
  await member.time('unblock', { playerId: player.id });
  await newcomer.time('becomeAdmin', { key: ADMIN_KEY });
  await newcomer.time('eraseMe');
}

async function apps({ api, member }: Visit) {
  if (!api.operations.has('getAppRequest')) return;
  const post = (path: string, form: Record<string, string>) =>
    api.time(path, async () => {
      const body = new URLSearchParams({ client_id: 'bench', ...form });
      const answer = await fetch(api.url + path, { method: 'POST', body });
      if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
      return new Map(Object.entries(JSON.parse((await answer.text()) || '{}') as typeof form));
    });
  const asked = await post('/oauth/device', { scope: 'play' });
  await member.time('getAppRequest', { code: asked.get('user_code') });
  await member.time('answerAppRequest', { code: asked.get('user_code'), approve: true });
  const granted = await post('/oauth/token', {
    grant_type: 'urn:ietf:params:oauth:grant-type:device_code',
    device_code: asked.get('device_code') ?? '',
  });
  await post('/oauth/revoke', { token: granted.get('access_token') ?? '' });
}

async function lobby({ api, member }: Visit) {
  const guest = await api.signUp();
  const { id, invite } = await member.time('createGame', { ...FOR_SALE, visibility: 'private' });
  const invited = { id, playerId: guest.id };
  await guest.time('getInvite', { invite });
  await member.time('invitePlayer', invited);
  await guest.time('declineInvitation', { id });
  await member.call('invitePlayer', invited);
  await member.time('withdrawInvitation', invited);
  await guest.time('joinGame', { id, invite });
  await guest.time('leaveGame', { id });
  await guest.call('joinGame', { id, invite });
  await member.time('removePlayer', { id, seat: 1 });
  await member.time('addBot', { id, level: 'steady' });
  await member.time('removeBot', { id, seat: 1 });
  await member.time('cancelGame', { id });
}

async function table({ api, member }: Visit) {
  const guests = await twoGuests(api);
  const users = [member, ...guests];
  const { id } = await startGame(users, { seats: 4 });
  const game = await member.time('startGame', { id });
  const { mover, action } = await nextMove(game, users);
  await mover.time('act', { id, ...action });
  const waiting = itemAt(users, (users.indexOf(mover) + 2) % 3);
  await waiting.time('setOrder', { id, auction: 1, max: 3000 });
  await waiting.time('withdrawOrder', { id });
  const { number } = await guests[0].time('say', { id, text: 'Well played' });
  await member.time('markChatRead', { id, readTo: number });
  await member.time('reclaim, with no stand-in', { id });
  for (const guest of guests) await guest.time('resign', { id });
  await member.time('finishGame', { id });
  await member.call('cancelGame', { id: (await member.time('rematch', { id })).id });
}

async function pauses({ api, member }: Visit) {
  const [host, guest] = await twoGuests(api);
  const { id } = await startGame([host, guest], { type: 'high-bid', turnSeconds: 86_400 });
  const until = new Date(Date.now() + 3600_000).toISOString();
  await host.time('pauseGame', { id, until });
  await guest.time('declinePause', { id });
  await host.call('pauseGame', { id, until });
  await guest.time('agreeToPause', { id, until });
  await guest.call('pauseGame', { id, until });
  await host.time('resumeGame', { id });
  await member.time('pauseAllGames', { until });
}

async function channels({ api, member, receivers }: Visit) {
  const { id } = await member.time('createChannel', { type: 'webhook', url: receivers.webhookUrl });
  await member.time('changeChannel', { id, notices: ['yourTurn'] });
  await api.time('testChannel, until it arrives', () =>
    Promise.all([receivers.nextWebhook(), member.time('testChannel', { id })]),
  );
  await member.time('deleteChannel', { id });
  const [reader, address] = [await api.signUp(), `${newName()}@example.com`];
  const email = await reader.time('createChannel, email', { type: 'email', address });
  await reader.time('sendConfirmation', { id: email.id });
  await api.visitor.time('requestRecovery', { address });
}

async function queue({ api }: Visit) {
  const player = await api.signUp();
  await timeEach(player, 'getTicket leaveQueue', await player.time('joinQueue', FOR_SALE));
  const { id } = await player.call('joinQueue', FOR_SALE);
  await player.time('fillWithBots', { id, level: 'random' });
}

async function tournament({ api, admin }: Visit) {
  const [organiser, guest] = await twoGuests(api);
  const { id } = await organiser.time('createTournament', TOURNAMENT);
  await organiser.time('changeTournament', { id, rounds: 3 });
  await organiser.time('inviteToTournament', { id, playerId: guest.id });
  await timeEach(guest, 'joinTournament reportTournament leaveTournament', { id });
  await guest.call('joinTournament', { id });
  await organiser.time('removeFromTournament', { id, playerId: guest.id });
  await organiser.call('joinTournament', { id });
  for (const level of ['random', 'steady']) await organiser.time('addTournamentBot', { id, level });
  await admin.time('changeAnyTournament', { id, name: 'Renamed' });
  await timeEach(organiser, 'startTournament cancelTournament', { id });
  const next = await organiser.time('createNextSeason', { id, name: 'Next season' });
  await admin.time('cancelAnyTournament', { id: next.id });
}

async function moderation({ api, admin }: Visit) {
  const [offender, reporter] = await twoGuests(api);
  const { id } = await startGame([offender, reporter], { type: 'high-bid', name: 'Rude' });
  const { number } = await offender.call('say', { id, text: 'Rude' });
  await reporter.time('reportChat', { id, number });
  const { items } = await admin.call('listReports', { limit: 100 });
  const report = items.find((item) => JSON.stringify(item).includes(reporter.id));
  await admin.time('dismissReport', { id: report?.id });
  await admin.time('deleteChat', { id, number });
  await reporter.time('reportGame', { id });
  await admin.time('editGame', { id, name: 'Polite' });
  await admin.time('cancelAnyGame', { id });
  await reporter.time('reportPlayer', { id: offender.id });
  await admin.time('changeMember', { id: offender.id, name: newName() });
  await timeEach(admin, 'issueMemberSignInCode revokeMemberSignInCode eraseMember', offender);
}

async function timeEach(user: User, operations: string, subject?: Pick<Answer, 'id'>) {
  const given: Arguments = subject ? { id: subject.id } : {};
  for (const operation of operations.split(/\s+/)) await user.time(operation, given);
}

function twoGuests(api: Api): Promise<[User, User]> {
  return Promise.all([api.signUp(), api.signUp()]);
}

function newName(): string {
  return randomUUID().slice(0, 18);
}
