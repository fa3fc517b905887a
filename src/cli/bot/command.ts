import { Command, InvalidArgumentError, Option } from 'commander';
import { TRIES_FOR_A_MOVE } from '../../bots/arena/restarting-bot.js';
import { isProblem, type BotLevel } from '../../client/index.js';
import { rulesOf } from '../../engine/registry.js';
import { MAX_TURN_SECONDS } from '../../match/clock.js';
import { BOT_LEVELS } from '../../match/events.js';
import * as shared from '../flags.js';
import { UserError } from '../user-error.js';
import { DEFAULT_AT_ONCE, parseTournament, type TournamentLink } from './find-games.js';
import type { Wanted } from './invitation-filter.js';
import { play, type Plan } from './play.js';
import { forUser, withShutdown } from './shutdown.js';
import { signIn, signUpCodeOption, tokenSource, urlOption, type Identity } from './sign-in.js';
import { DEFAULT_TYPE, seatsOption, tableOf, type Table, type TableFlags } from './table.js';
import * as unused from './unused-flags.js';

interface Flags extends Identity, TableFlags, Omit<Wanted, keyof TableFlags> {
  readonly against?: BotLevel;
  readonly queue?: boolean;
  readonly tournament?: string;
  readonly invitations?: boolean;
  readonly games: number;
  readonly timeout: number;
}

const MOST_RATING = 1000;
const ANY_TABLE = ['--against', '--queue', '--invitations'];
const NEEDS: unused.Needs = {
  '--type': ANY_TABLE,
  '--seats': ANY_TABLE,
  '--at-once': ANY_TABLE,
  '--options': ['--against', '--invitations'],
  '--games': ['--against', '--queue'],
  '--min-turn-seconds': ['--invitations'],
  '--max-turn-seconds': ['--invitations'],
  '--rated': ['--invitations'],
  '--unrated': ['--invitations'],
  '--min-rating': ['--invitations'],
  '--max-rating': ['--invitations'],
};

const HELP = `
It plays every game that its player sits in, and exits once they are over. With
--invitations it runs until it is stopped, and any --type, --seats, --options or
--at-once also decides what it accepts. The player is that of --token-file, or
of OUTCRY_TOKEN, or else a new one. Run it again to resume their games.

Ctrl-C has it finish its games and stop. A second one, or SIGTERM, stops it now.

Examples:
  outcry bot ./my-bot.ts --against expert --games 20
  outcry bot "python3 my_bot.py" --queue --type high-bid --token-file north.token
  outcry bot "python3 my_bot.py" --invitations --seats 3 --at-once 10 --rated
  outcry bot "python3 my_bot.py" --tournament LINK --token-file north.token

It gives up a game in which the bot plays an illegal move, or fails ${TRIES_FOR_A_MOVE} times at
one move, and goes on. It exits with ${shared.EXIT_FAULT} if it ends by itself after that, or if
the bot does not start.`;

const turnSeconds = shared.countUpTo(MAX_TURN_SECONDS);

export const botCommand = new Command('bot')
  .summary('play an arena bot on a server')
  .description('Play a bot on a server, in any number of games at once.')
  .argument('<bot>', shared.BOT_HELP)
  .optionsGroup('Games:')
  .addOption(new Option('--against <level>', 'play built-in bots').choices(BOT_LEVELS))
  .addOption(new Option('--queue', 'play whoever else is waiting').conflicts('against'))
  .addOption(
    new Option('--tournament <link>', 'join a tournament, by its link or id').conflicts([
      'against',
      'queue',
    ]),
  )
  .option('--invitations', 'accept invitations to games and tournaments')
  .addOption(shared.typeOption(`the game to play (default: ${DEFAULT_TYPE})`))
  .addOption(seatsOption())
  .addOption(shared.optionsOption())
  .option('-n, --games <n>', 'games to start', shared.countUpTo(1e9), 1)
  .option(
    '--at-once <n>',
    `the most games at a time (default: ${DEFAULT_AT_ONCE} that it starts, and any others)`,
    shared.countUpTo(1000),
  )
  .addOption(shared.timeoutOption())
  .optionsGroup('Accept only invitations:')
  .addOption(
    new Option('--from <name>', 'from this player; may be repeated')
      .argParser(shared.repeated)
      .implies({ invitations: true }),
  )
  .option('--min-turn-seconds <n>', 'with at least this long for a move', turnSeconds)
  .option('--max-turn-seconds <n>', 'with a clock, and at most this long for a move', turnSeconds)
  .option('--rated', 'that are rated')
  .addOption(new Option('--unrated', 'that are not rated').conflicts('rated'))
  .option('--min-rating <n>', 'from a player with at least this rating', parseRating)
  .option('--max-rating <n>', 'from a player with at most this rating', parseRating)
  .optionsGroup('Player:')
  .addOption(urlOption())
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
  .addOption(signUpCodeOption())
  .optionsGroup('Options:')
  .addHelpText('after', HELP)
  .action(async (name: string, flags: Flags, command: Command) => {
    const plan = planOf(name, flags, command);
    try {
      const player = await signInFor(command, flags);
      await withShutdown((shutdown) => play(plan, player, shutdown));
    } catch (error) {
      throw forUser(error, adviceOnLink(error, plan.link, flags.url));
    }
  });

function planOf(name: string, flags: Flags, command: Command): Plan {
  const spec = shared.specOf(name);
  unused.refuseUnusedFlags(command, NEEDS);
  unused.refuseUnusedTimeout(command, [spec]);
  if (flags.signIn && unused.isGiven(command, '--sign-up-code')) {
    throw new UserError('--sign-up-code does nothing with --sign-in.');
  }
  // Each game has options of its own.
  if (!flags.against && !flags.queue)
    unused.refuseUnusedFlags(command, { '--options': ['--type'] });
  const table = tableOf(flags);
  const link = flags.tournament === undefined ? null : parseTournament(flags.tournament);
  return { ...flags, spec, table, link, wanted: flags.invitations ? wantedBy(flags, table) : null };
}

function wantedBy(flags: Flags, { type, options }: Table): Wanted {
  if ((flags.minTurnSeconds ?? 0) > (flags.maxTurnSeconds ?? Infinity)) {
    throw new UserError('--min-turn-seconds is above --max-turn-seconds.');
  }
  if ((flags.minRating ?? -Infinity) > (flags.maxRating ?? Infinity)) {
    throw new UserError('--min-rating is above --max-rating.');
  }
  const resolved = flags.options === undefined ? undefined : rulesOf(type).resolveOptions(options);
  return { ...flags, options: resolved };
}

async function signInFor(command: Command, flags: Flags) {
  const identity = { ...flags, token: process.env.OUTCRY_TOKEN?.trim() };
  const source = tokenSource(identity);
  const player = await signIn(identity);
  const { me, client } = player;
  console.error(`Playing as ${me.name} on ${client.url}.`);
  const needless = ['--sign-in', '--sign-up-code', ...(flags.name === me.name ? [] : ['--name'])];
  if (source !== null) unused.warnOfUnusedFlags(command, needless, source);
  return player;
}

function parseRating(text: string): number {
  if (/^-?\d+(\.\d+)?$/.test(text) && Math.abs(Number(text)) <= MOST_RATING) return Number(text);
  throw new InvalidArgumentError(`Give a number from -${MOST_RATING} to ${MOST_RATING}.`);
}

/** A link never chooses the server, or anyone who sent one could collect the token. */
function adviceOnLink(error: unknown, link: TournamentLink | null, url: string | undefined) {
  const isElsewhere = link?.url && !url && (!isProblem(error) || error.code === 'not_found');
  return isElsewhere ? ` For that link, add --url ${link.url}` : '';
}
