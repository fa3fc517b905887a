import type { Api } from './api.js';
import { meekAction, Table } from './table.js';

export const LEAGUE = { name: 'League', type: 'for-sale', seats: 3, format: 'league', rounds: 2 };

/** A tournament, its organiser and the players who joined it. */
export class Contest {
  readonly path: string;

  constructor(
    readonly id: string,
    readonly organiser: Api,
    readonly players: Api[],
  ) {
    this.path = `/v1/tournaments/${id}`;
  }

  /** `players` is how many to sign up, or who they are. The organiser does not play. */
  static async open(api: Api, players: number | Api[], { bots = [], ...settings } = {}) {
    const organiser = api.token ? api : await api.signUp();
    const joining = typeof players === 'number' ? await api.signUpMany(players) : players;
    const { id, invite } = await organiser.ok('POST', '/v1/tournaments', {
      ...LEAGUE,
      ...settings,
    });
    const contest = new Contest(id, organiser, joining);
    for (const player of joining) await player.ok('POST', `${contest.path}/join`, { invite });
    for (const level of bots) await organiser.ok('POST', `${contest.path}/bots`, { level });
    return contest;
  }

  static async start(api: Api, players: number | Api[], settings = {}) {
    const contest = await Contest.open(api, players, settings);
    await contest.organiser.ok('POST', `${contest.path}/start`);
    return contest;
  }

  read(query = '') {
    return this.organiser.read(this.path + query);
  }

  /** Waits until `done` holds of it. */
  async until(done: (tournament) => boolean) {
    let tournament = await this.read();
    while (!done(tournament)) tournament = await this.read(`?after=${tournament.seq}&wait=20`);
    return tournament;
  }

  /** Its players answer their turns, and know nothing of the tournament, until `done` holds of it. */
  async play(done = (tournament) => tournament.status === 'finished') {
    let isDone = false;
    const playing = this.players.map(async (player) => {
      while (!isDone) {
        const { items } = await player.read('/v1/me/turns?wait=0.1');
        const own = items.filter((game) => game.tournament?.id === this.id);
        await Promise.all(
          own.map((game) => player.ok('POST', `/v1/games/${game.id}/actions`, meekAction(game))),
        );
      }
    });
    const [tournament] = await Promise.all([
      this.until(done).finally(() => (isDone = true)),
      ...playing,
    ]);
    return tournament;
  }

  /** Ends a game quickly: its players each move once, and resign in this order, and the last takes the win. */
  async concede(gameId: string, order?: Api[]) {
    const { players } = await this.organiser.read(`/v1/games/${gameId}`);
    const seated = (order ?? this.players).filter(({ id }) => players.some((one) => one.id === id));
    const bySeat = players.map(({ id }) => seated.find((player) => player.id === id));
    await new Table(gameId, bySeat).moveOnce();
    for (const player of seated.slice(0, -1)) await player.ok('POST', `/v1/games/${gameId}/resign`);
    await seated.at(-1).ok('POST', `/v1/games/${gameId}/finish`);
  }

  /** Concedes each game, until it is over. So later players rank higher. */
  async concedeAll() {
    const ended = new Set();
    const unended = ({ rounds }) =>
      rounds.flatMap(({ gameIds }) => gameIds).filter((id) => !ended.has(id));
    for (;;) {
      const tournament = await this.until((one) => one.endedAt || unended(one).length > 0);
      if (tournament.endedAt) return tournament;
      for (const { gameId, ranks } of tournament.rounds.flatMap(({ tables }) => tables)) {
        if (gameId && !ranks && !ended.has(gameId)) await this.concede(gameId);
        if (gameId) ended.add(gameId);
      }
    }
  }
}
