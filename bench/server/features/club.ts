import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '../../../src/base/lists.js';
import { RandomSource } from '../../../src/bots/random-source.js';
import { botsOf } from '../../../src/bots/registry.js';
import { seededChance } from '../../../src/engine/chance.js';
import type { Answer, Api, Arguments, Identity, User } from './api.js';

export const ADMIN_KEY = 'the key of a benchmark';
/** A club of the usual size. */
const USUAL = { players: 24, finished: 80, running: 12, lobbies: 6, entrants: 16, reports: 3 };
const AT_ONCE = 32;
const DAY_SECONDS = 86_400;

/** Ids in a stocked club. The games are `member`'s, by type. */
export interface Club {
  /** Sits in a quarter of the games, so their own lists grow with the club. */
  readonly member: Identity;
  readonly admin: Identity;
  readonly finished: Record<GameType, string[]>;
  readonly running: Record<GameType, string[]>;
  /** A finished game whose chat grows with the club. */
  readonly talkative: string;
  readonly tournament: string;
}

type GameType = 'for-sale' | 'high-bid';

/** Fills an empty server through its API. Rated games and tournaments take no seed for the deal. */
export async function stock(api: Api, scale: number, seed: string): Promise<Club> {
  const chance = seededChance(seed);
  const each = async <Item>(count: number, make: (n: number) => Promise<Item>) => {
    const made: Item[] = [];
    const numbers = range(0, count - 1).values();
    const work = async () => {
      for (const n of numbers) made[n] = await make(n);
    };
    await Promise.all(range(1, AT_ONCE).map(work));
    return made;
  };

  const players = await each(USUAL.players * scale, (n) => api.signUp(`Player ${n}`));
  const [member, admin] = [itemAt(players, 0), itemAt(players, 1)];
  const others = players.slice(1);
  await admin.call('becomeAdmin', { key: ADMIN_KEY });

  async function playedGame(kind: 'finished' | 'running', n: number) {
    const draws = chance(`${kind} ${n}`);
    const type = n % 3 === 1 ? 'high-bid' : 'for-sale';
    const isMembers = n % 4 === 0;
    const table = draws.shuffle(others).slice(0, (type === 'high-bid' ? 2 : 3) + ((n % 5) % 3));
    if (isMembers) table[0] = member;
    const terms = n % 5 < 3 && n > 4 ? { rated: true } : { seed: `${seed} ${kind} ${n}` };
    const { id } = await startGame(table, { type, turnSeconds: DAY_SECONDS, ...terms });
    for (const user of table) await user.call('say', { id, text: `Good luck in game ${n}!` });
    await play(id, table, kind === 'running' ? 10 + draws.below(20) : Infinity);
    return { id, type, isMembers };
  }
  async function playedGames(kind: 'finished' | 'running') {
    const games = await each(USUAL[kind] * scale, (n) => playedGame(kind, n));
    const own = (type: GameType) =>
      games.filter((game) => game.isMembers && game.type === type).map(({ id }) => id);
    return { 'for-sale': own('for-sale'), 'high-bid': own('high-bid') };
  }
  const finished = await playedGames('finished');
  const running = await playedGames('running');
  const talkative = itemAt(finished['for-sale'], 0);
  await each(15 * scale, (n) => member.call('say', { id: talkative, text: `Remark ${n}` }));

  await each(USUAL.lobbies * scale, async (n) => {
    const invitees = n % 3 === 0 ? [member.id] : [];
    await itemAt(others, n).call('createGame', { type: 'for-sale', seats: 4, invitees });
  });
  await each(USUAL.reports * scale, async (n) => {
    const [speaker, reporter] = [itemAt(others, n + 1), itemAt(others, n + 2)];
    const { id } = await startGame([speaker, reporter], { type: 'high-bid' });
    const { number } = await speaker.call('say', { id, text: 'Something rude' });
    await reporter.call('reportChat', { id, number, reason: 'Rude' });
    await member.call('block', { playerId: itemAt(others, others.length - 1 - n).id });
    await admin.call('issueSignUpCode', { label: `Newcomer ${n}` });
  });

  // Two of its rounds are played, and the third is under way.
  const entrants = players.slice(0, USUAL.entrants * scale);
  const { id } = await admin.call('createTournament', { ...TOURNAMENT, seats: 4 });
  for (const entrant of entrants) await entrant.call('joinTournament', { id });
  await admin.call('startTournament', { id });
  for (let round = 1; round <= 3; round++) {
    let tables: readonly Answer[] = [];
    while (tables.length < entrants.length / 4) {
      await sleep(100);
      tables = (await admin.call('listTournamentGames', { id, status: 'active', limit: 100 }))
        .items;
    }
    const moves = round < 3 ? Infinity : 10;
    await each(tables.length, (n) => play(itemAt(tables, n).id, entrants, moves));
  }
  const identities = { member: member.identity, admin: admin.identity };
  return { ...identities, finished, running, talkative, tournament: id };
}

export const TOURNAMENT = {
  type: 'for-sale',
  seats: 3,
  name: 'The club cup',
  format: 'swiss',
  rounds: 5,
  turnSeconds: DAY_SECONDS,
};

export async function startGame(table: readonly User[], terms: Arguments = {}): Promise<Answer> {
  const asked = { type: 'for-sale', seats: table.length, ...terms };
  let game = await itemAt(table, 0).call('createGame', asked);
  for (const user of table.slice(1)) game = await user.call('joinGame', { id: game.id });
  return game;
}

/** Makes that many moves, or plays to the end. `users` include all who sit in the game. */
export async function play(id: string, users: readonly User[], moves = Infinity): Promise<void> {
  let game = await itemAt(users, 0).call('getGame', { id });
  for (let move = 0; move < moves && game.status === 'active'; move++) {
    const { mover, action } = await nextMove(game, users);
    game = await mover.call('act', { id, ...action });
  }
}

/** What `steady` would play, for a seat that the game waits on. */
export async function nextMove(game: Answer, users: readonly User[]) {
  const seat = itemAt(game.waitingOn, 0);
  const { id: playerId } = itemAt(game.players, seat);
  const mover = users.find(({ id }) => id === playerId);
  if (!mover) throw new Error(`Game ${game.id} waits on a stranger`);
  const { seats, options, state, you } =
    game.you?.seat === seat ? game : await mover.call('getGame', { id: game.id });
  const turn = {
    seat,
    seats,
    options,
    view: state,
    legal: you?.prompt?.legal ?? [],
    events: () => [],
  };
  return { mover, action: botsOf(game.type).steady(turn, RandomSource.seeded(`${game.seq}`)) };
}
