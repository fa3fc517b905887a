import { once } from 'node:events';
import { Command, Option } from 'commander';
import { counted } from '../../base/words.js';
import { BotError } from '../../bots/arena/arena-bot.js';
import { TRIES_FOR_A_MOVE } from '../../bots/arena/restarting-bot.js';
import { ConnectionError, isProblem } from '../../client/index.js';
import type { BotLevel, GameType, NewGame, Outcry } from '../../client/index.js';
import { rulesOf } from '../../engine/registry.js';
import { BOT_LEVELS } from '../../match/events.js';
import * as shared from '../flags.js';
import { UserError } from '../user-error.js';
import { BotSession } from './bot-session.js';
import { parseTournament, playMany, playTournament, type TournamentLink } from './find-games.js';
import { answerTournamentInvitations, invitationFilter } from './invitations.js';
import { signIn, type Identity } from './sign-in.js';

interface Flags extends Identity {
  readonly against?: BotLevel;
  readonly queue?: boolean;
  readonly tournament?: string;
  readonly invitations?: boolean;
  readonly from?: readonly string[];
  readonly type?: GameType;
  readonly seats?: number;
  readonly options?: string;
  readonly games: number;
  readonly atOnce: number;
  readonly timeout: number;
}

const DEFAULT_TYPE: GameType = 'for-sale';

/** How long it may take to leave the queue and to dismiss the bot, should the server be down. */
const STOP_MS = 5000;

const HELP = `
It plays every game that its player sits in, and exits once they are over. With
--invitations it runs until it is stopped. The player is that of --token-file,
or of OUTCRY_TOKEN, or else a new one. Run it again to resume their games.

Examples:
  outcry bot ./my-bot.ts --against expert --games 20
  outcry bot "python3 my_bot.py" --queue --type high-bid --token-file north.token
  outcry bot "python3 my_bot.py" --tournament LINK --token-file north.token

Exits with ${shared.EXIT_FAULT} if the bot does not start, plays an illegal move,
or fails ${TRIES_FOR_A_MOVE} times at one move.`;

export const botCommand = new Command('bot')
  .summary('play an arena bot on a server')
  .description('Play a bot on a server, in any number of games at once.')
  .argument('<bot>', shared.BOT_HELP)
  .addOption(new Option('--against <level>', 'play built-in bots').choices(BOT_LEVELS))
  .addOption(
    new Option('--queue', 'play whoever else is waiting').conflicts(['against', 'options']),
  )
  .addOption(
    new Option('--tournament <link>', 'join a tournament, by its link or id').conflicts([
      ...['against', 'queue'],
      ...['seats', 'options', 'games', 'atOnce'],
    ]),
  )
  .option('--invitations', 'accept invitations to games and tournaments, of any --type given')
  .addOption(
    new Option('--from <name>', 'accept only those of this player; may be repeated')
      .argParser((name, names: string[] | undefined) => [...(names ?? []), name])
      .implies({ invitations: true }),
  )
  .addOption(shared.typeOption(`the game to play (default: ${DEFAULT_TYPE})`))
  .option('-s, --seats <n>', 'seats at the table (default: the fewest)', shared.countUpTo(100))
  .addOption(shared.optionsOption())
  .option('-n, --games <n>', 'games to start', shared.countUpTo(1e9), 1)
  .option('--at-once <n>', 'of those, how many at a time', shared.countUpTo(1000), 4)
  .addOption(shared.timeoutOption())
  .addOption(
    new Option('--url <url>', 'the server (default: http://127.0.0.1:3000)').env('OUTCRY_URL'),
  )
  .option(
    '--token-file <file>',
    "the player's token; if there is no such file, sign up and make it",
  )
  .addOption(
    new Option(
      '--sign-in',
      'in place of signing up, have a player approve it in a browser',
    ).conflicts('name'),
  )
  .option('--name <name>', 'the name to sign up with (default: a random one)')
  .addOption(
    new Option('--sign-up-code <code>', 'for a server that needs one').env('OUTCRY_SIGN_UP_CODE'),
  )
  .addHelpText('after', HELP)
  .action(async (name: string, flags: Flags) => {
    const link = flags.tournament === undefined ? null : parseTournament(flags.tournament);
    try {
      await play(name, flags, link);
    } catch (error) {
      if (!(error instanceof BotError)) throw explained(error, link, flags.url);
      console.error(`${name} ${error.message}`);
      process.exitCode = shared.EXIT_FAULT;
    }
  });

async function play(name: string, flags: Flags, link: TournamentLink | null): Promise<void> {
  const spec = shared.specOf(name);
  const table = tableOf(flags);
  const { client, me } = await signIn(flags);
  console.error(`Playing as ${me.name} on ${client.url}.`);
  const accepts = invitationFilter(flags);
  const interrupted = new Error('Interrupted');
  const interrupt = () => session.stopping.abort(interrupted);
  // Before the bot starts, and for a second signal too, or a bot that hangs would be left running.
  for (const kind of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(kind, interrupt);
  const session = new BotSession({
    client,
    playerId: me.id,
    spec,
    timeoutSeconds: flags.timeout,
    acceptInvitation: flags.invitations
      ? (game) => accepts((game.host ?? game.players[0])?.name ?? '', game.type)
      : undefined,
  });
  const { signal } = session.stopping;
  const stopped = once(signal, 'abort').then(() =>
    setTimeout(() => process.exit(), STOP_MS).unref(),
  );

  try {
    // Other players would be left waiting for a bot that does not start.
    if (flags.queue || link) await session.warmUp();
    if (flags.invitations) void answerTournamentInvitations(session, client, accepts, link?.id);
    const startGame = gameStarter(client, flags, table, signal);
    if (startGame) await playMany(session, startGame, flags);
    else if (link) console.log(await playTournament(session, client, link, me.id));
    else if (!flags.invitations && (await session.gamesUnderWay()).length === 0) {
      throw new UserError(
        `${me.name} has no game to resume: add --against, --queue, --invitations or --tournament.`,
      );
    }
    await (flags.invitations ? stopped : session.finishAll());
    signal.throwIfAborted();
  } catch (error) {
    if (signal.reason !== interrupted) throw signal.aborted ? signal.reason : error;
  } finally {
    await session.close();
    const { games, wins } = session.tally;
    if (games > 1) console.log(`${wins} won of ${counted(games, 'game')}.`);
  }
}

function tableOf({ type = DEFAULT_TYPE, seats, options: given }: Flags) {
  const rules = rulesOf(type);
  const options = shared.parseOptions(rules, given);
  return { type, options, seats: seats ?? rules.seatRange(rules.resolveOptions(options)).min };
}

function gameStarter(
  client: Outcry,
  { against, queue }: Flags,
  { type, seats, options }: ReturnType<typeof tableOf>,
  signal: AbortSignal,
): (() => Promise<string>) | null {
  if (queue) return () => client.queue({ type, seats }, { signal });
  if (!against) return null;
  const body = { type, seats, options, bots: Array<BotLevel>(seats - 1).fill(against) } as NewGame;
  return async () => (await client.post('/v1/games', { body, signal })).id;
}

function explained(error: unknown, link: TournamentLink | null, url: string | undefined): unknown {
  if (!isProblem(error) && !(error instanceof ConnectionError)) return error;
  // A link never chooses the server, or anyone who sent one could collect the token.
  const isElsewhere = link?.url && !url && (!isProblem(error) || error.code === 'not_found');
  return new UserError(
    error.message + (isElsewhere ? ` For that link, add --url ${link.url}` : ''),
  );
}
