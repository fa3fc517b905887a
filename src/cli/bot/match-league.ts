import type { BotSpec } from '../../bots/arena/series.js';
import { isProblem } from '../../client/index.js';
import type { BotLevel, Outcry, Player, Schemas } from '../../client/index.js';
import { UserError } from '../user-error.js';
import { WAIT_SECONDS } from './find-games.js';
import { describeMatch } from './match-report.js';
import type { Shutdown } from './shutdown.js';
import type { SignedIn } from './sign-in.js';
import type { Table } from './table.js';
import { Wait } from './wait.js';

type Tournament = Schemas['Tournament'];

const REPORT_TIMEOUT_MS = 10_000;

/** A bot that this command runs. */
export interface Entrant extends SignedIn {
  readonly spec: BotSpec;
}

export interface MatchPlan {
  /** Its player organises the tournament. */
  readonly first: Entrant;
  /** A bare Player is invited, and plays from elsewhere. */
  readonly second: Entrant | Player;
  readonly table: Table;
  readonly fill: BotLevel;
  readonly games: number;
  readonly atOnce: number;
  readonly turnSeconds: number;
  readonly timeout: number;
}

/** The tournament that holds a match: it rotates the seats, and keeps the standings on the server. */
export class League {
  readonly id: string;
  private readonly client: Outcry;
  private readonly path: { id: string };

  private constructor(
    private readonly plan: MatchPlan,
    private tournament: Tournament,
  ) {
    this.id = tournament.id;
    this.client = plan.first.client;
    this.path = { id: tournament.id };
  }

  static async open(plan: MatchPlan): Promise<League> {
    const { first, second, table, games, atOnce, turnSeconds } = plan;
    const body = {
      ...table,
      name: 'Bot match',
      format: 'league',
      // Or nobody could open its links without one of the bots' tokens.
      visibility: 'public',
      lateEntry: false,
      rounds: games,
      roundsAtOnce: atOnce,
      turnSeconds,
      invitees: 'spec' in second ? [] : [second.id],
    } as Schemas['NewTournament'];
    const tournament = await first.client.post('/v1/tournaments', { body });
    console.error(`The match is at ${first.client.url}/#/tournaments/${tournament.id}`);
    return new League(plan, tournament);
  }

  /** However it ends, it leaves no rounds to be played, and prints the results so far. */
  async play({ finishing, stopping }: Shutdown): Promise<void> {
    try {
      await this.start(finishing);
      const query = { wait: WAIT_SECONDS };
      while (this.tournament.status === 'running') await this.read(query, finishing);
      if (this.tournament.endedEarly)
        console.error('The match ended early: a side withdrew, or missed two games in a row.');
    } catch (error) {
      await this.cancel();
      if (!finishing.aborted) throw error;
      await this.readUntil(isPlayedOut, stopping);
    } finally {
      const { first, second } = this.plan;
      const report = describeMatch(await this.withTables(), [sideOf(first), sideOf(second)]);
      if (report !== null) console.log(report);
    }
  }

  private async start(signal: AbortSignal): Promise<void> {
    const { client, path } = this;
    const { first, second, table, fill } = this.plan;
    const join = (entrant: Entrant) =>
      entrant.client.post('/v1/tournaments/{id}/join', { path, body: {}, signal });
    await join(first);
    await ('spec' in second ? join(second) : this.awaitAnswer(second, signal));
    for (let seat = 2; seat < table.seats; seat++) {
      await client.post('/v1/tournaments/{id}/bots', { path, body: { level: fill }, signal });
    }
    this.tournament = await client.post('/v1/tournaments/{id}/start', { path, signal });
  }

  private async awaitAnswer({ id, name }: Player, signal: AbortSignal): Promise<void> {
    const isPending = ({ invitations }: Tournament) =>
      invitations.some(({ player, status }) => player.id === id && status === 'pending');
    const wait = new Wait(`for ${name} to accept`);
    await this.readUntil((now) => !isPending(now), signal).finally(() => wait.end());
    if (!this.tournament.players.some((player) => player.id === id)) {
      throw new UserError(`${name} declined the match.`);
    }
    // It is public, so others may have joined meanwhile.
    for (const { id: playerId } of this.tournament.players) {
      if (playerId === id || playerId === this.plan.first.me.id) continue;
      const path = { ...this.path, playerId };
      await this.client.delete('/v1/tournaments/{id}/players/{playerId}', { path, signal });
    }
  }

  private async cancel(): Promise<void> {
    const { client, path } = this;
    this.tournament = await client
      .post('/v1/tournaments/{id}/cancel', { path })
      .catch((error: unknown) => {
        if (!isProblem(error, 'wrong_status')) throw error;
        return client.get('/v1/tournaments/{id}', { path, query: { round: 'none' } });
      });
  }

  private async readUntil(done: (now: Tournament) => boolean, signal: AbortSignal): Promise<void> {
    while (!done(this.tournament)) {
      await this.read({ wait: WAIT_SECONDS, after: this.tournament.seq }, signal);
    }
  }

  private async read(query: { wait: number; after?: number }, signal: AbortSignal): Promise<void> {
    const { client, path } = this;
    const request = { path, query: { ...query, round: 'none' }, signal };
    this.tournament = await client.get('/v1/tournaments/{id}', request);
  }

  /** Only the report needs them. If the server is lost, it has the standings that were last read. */
  private withTables(): Promise<Tournament> {
    const request = { path: this.path, signal: AbortSignal.timeout(REPORT_TIMEOUT_MS) };
    return this.client.get('/v1/tournaments/{id}', request).catch(() => this.tournament);
  }
}

function isPlayedOut({ rounds }: Tournament): boolean {
  return rounds.every(({ status }) => status === 'finished');
}

function sideOf(side: Entrant | Player) {
  return 'spec' in side
    ? { playerId: side.me.id, label: side.spec.name }
    : { playerId: side.id, label: `@${side.name}` };
}
