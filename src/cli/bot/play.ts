import { counted } from '../../base/words.js';
import type { BotSpec } from '../../bots/arena/series.js';
import type { BotLevel, NewGame } from '../../client/index.js';
import { EXIT_FAULT } from '../flags.js';
import { UserError } from '../user-error.js';
import { BotSession } from './bot-session.js';
import { playTournament, startGames, waitInQueue } from './find-games.js';
import type { Quota, TournamentLink } from './find-games.js';
import type { Wanted } from './invitation-filter.js';
import { acceptsGame, answerTournamentInvitations } from './invitations.js';
import { LocalBot } from './local-bot.js';
import type { Shutdown } from './shutdown.js';
import type { SignedIn } from './sign-in.js';
import type { Table } from './table.js';

/** What `outcry bot` was asked to do. */
export interface Plan extends Quota {
  readonly spec: BotSpec;
  readonly timeout: number;
  readonly table: Table;
  readonly against?: BotLevel;
  readonly queue?: boolean;
  readonly link: TournamentLink | null;
  /** Null if no invitation is to be answered. */
  readonly wanted: Wanted | null;
}

export async function play(plan: Plan, player: SignedIn, shutdown: Shutdown): Promise<void> {
  const { wanted } = plan;
  const bot = new LocalBot(plan.spec, plan.timeout, shutdown);
  let session: BotSession | undefined;
  try {
    await bot.warmUp();
    session = new BotSession({
      ...player,
      bot,
      shutdown,
      accepts: wanted ? (game, self) => acceptsGame(self, game, wanted) : undefined,
      onResult: console.log,
    });
    await takeGames(session, plan);
  } finally {
    session?.close();
    await bot.close();
    if (session) sumUp(session);
  }
}

async function takeGames(session: BotSession, plan: Plan): Promise<void> {
  const { against, queue, link, wanted } = plan;
  const { games, me, shutdown } = session;
  await session.findGames();
  const onlyResumes = !against && !queue && !link && !wanted;
  if (onlyResumes && games.ids.length === 0 && session.tally.games === 0) {
    throw new UserError(
      `${me.name} has no game to resume: add --against, --queue, --invitations or --tournament.`,
    );
  }
  if (wanted) console.error('Waiting for invitations.');
  await Promise.all([
    // Whatever keeps it from finding more games is no reason to abandon those that it has.
    seekGames(session, plan).catch((error: unknown) => shutdown.finish(error)),
    wanted && answerTournamentInvitations(session, wanted, link?.id),
  ]);
  await session.finishGames({ waitsOutPauses: onlyResumes });
}

async function seekGames(session: BotSession, plan: Plan): Promise<void> {
  const { against, queue, link, table } = plan;
  const { type, seats } = table;
  if (link) {
    console.log(await playTournament(session, link));
  } else if (queue) {
    await startGames(session, () => waitInQueue(session, { type, seats }), plan);
  } else if (against) {
    const body = { ...table, bots: Array<BotLevel>(seats - 1).fill(against) } as NewGame;
    const signal = session.shutdown.stopping;
    const create = async () => (await session.client.post('/v1/games', { body, signal })).id;
    await startGames(session, create, plan);
  }
}

function sumUp({ tally: { games, wins, faults }, shutdown }: BotSession): void {
  if (games > 1) console.log(`${wins} won of ${counted(games, 'game')}.`);
  if (faults === 0) return;
  console.error(`The bot failed in ${counted(faults, 'game')}.`);
  if (!shutdown.finishing.aborted) process.exitCode = EXIT_FAULT;
}
