import { Command, Option } from 'commander';
import { counted } from '../../base/words.js';
import type { BotSpec } from '../../bots/arena/series.js';
import type { BotLevel, Outcry, Player } from '../../client/index.js';
import { MAX_TURN_SECONDS } from '../../match/clock.js';
import { BOT_LEVELS } from '../../match/events.js';
import * as shared from '../flags.js';
import { UserError } from '../user-error.js';
import { DEFAULT_AT_ONCE } from './find-games.js';
import type { Entrant } from './match-league.js';
import { playMatch } from './match.js';
import { forUser, withShutdown } from './shutdown.js';
import { signIn, signUpCodeOption, tokenSource, urlOption } from './sign-in.js';
import { DEFAULT_TYPE, seatsOption, tableOf, type TableFlags } from './table.js';
import { isGiven, refuseUnusedTimeout, warnOfUnusedFlags } from './unused-flags.js';

interface Flags extends TableFlags {
  readonly fill: BotLevel;
  readonly games: number;
  readonly atOnce: number;
  readonly turnSeconds: number;
  readonly timeout: number;
  readonly url?: string;
  readonly tokenFile?: readonly string[];
  readonly signUpCode?: string;
}

// A tournament's limits. Importing them would load the whole server.
const MAX_ROUNDS = 1000;
const MAX_ROUNDS_AT_ONCE = 20;

const HELP = `
The match is a public, unrated tournament. Each bot plays as a new player, unless
it has a --token-file. Ctrl-C ends it once the games under way are over, and a
second one ends it now. Either way, it prints the results so far.

Examples:
  outcry match ./new.ts ./old.ts --type high-bid --games 200
  outcry match "python3 my_bot.py" @south --token-file north.token

Exits with ${shared.EXIT_FAULT} if a bot does not start, or fails in a game.`;

export const matchCommand = new Command('match')
  .summary('play two bots against each other on a server')
  .description('Play a match between two bots on a server, and say which is stronger.')
  .argument('<bot>', shared.BOT_HELP)
  .argument('<rival>', 'another, or @NAME to invite a player who runs their own')
  .addOption(shared.typeOption(`the game to play (default: ${DEFAULT_TYPE})`))
  .addOption(seatsOption())
  .addOption(
    new Option('--fill <level>', 'the built-in bot for any other seats')
      .choices(BOT_LEVELS)
      .default('steady'),
  )
  .addOption(shared.optionsOption())
  .option('-n, --games <n>', 'games to play', shared.countUpTo(MAX_ROUNDS), 100)
  .option('--at-once <n>', 'games at a time', shared.countUpTo(MAX_ROUNDS_AT_ONCE), DEFAULT_AT_ONCE)
  .option('--turn-seconds <n>', "the server's clock", shared.countUpTo(MAX_TURN_SECONDS), 60)
  .addOption(shared.timeoutOption())
  .addOption(urlOption())
  .option(
    '--token-file <file>',
    "a player's token, made if there is no such file; repeat it for the rival",
    shared.repeated,
  )
  .addOption(signUpCodeOption())
  .addHelpText('after', HELP)
  .action((bot: string, rival: string, flags: Flags, command: Command) =>
    run(bot, rival, flags, command).catch((error: unknown) => {
      throw forUser(error);
    }),
  );

async function run(bot: string, rival: string, flags: Flags, command: Command): Promise<void> {
  if (bot.startsWith('@')) throw new UserError('Only the second bot can be an @NAME.');
  const spec = shared.specOf(bot);
  const rivalSpec = rival.startsWith('@') ? null : shared.specOf(rival);
  const specs = rivalSpec ? [spec, rivalSpec] : [spec];
  const table = tableOf(flags);
  const { url, signUpCode, tokenFile: files = [] } = flags;
  refuseUnusedTimeout(command, specs);
  if (table.seats <= 2 && isGiven(command, '--fill')) {
    throw new UserError('--fill does nothing at a table of two: add --seats.');
  }
  if (files.length > specs.length) {
    throw new UserError(`Give at most ${counted(specs.length, '--token-file')}: one for each bot.`);
  }
  if (specs.every((_, index) => tokenSource({ tokenFile: files[index] }) !== null)) {
    warnOfUnusedFlags(command, ['--sign-up-code'], '--token-file');
  }

  const enter = async (one: BotSpec, tokenFile: string | undefined): Promise<Entrant> => {
    const player = await signIn({ url, signUpCode, tokenFile });
    console.error(`${one.name} plays as ${player.me.name}.`);
    return { ...player, spec: one };
  };
  const first = await enter(spec, files[0]);
  const second = await (rivalSpec
    ? enter(rivalSpec, files[1])
    : find(first.client, rival.slice(1)));
  if (first.me.id === ('me' in second ? second.me : second).id) {
    throw new UserError(`Both bots would play as ${first.me.name}: each needs its own player.`);
  }
  await withShutdown((shutdown) => playMatch({ ...flags, table, first, second }, shutdown));
}

async function find(client: Outcry, name: string): Promise<Player> {
  const { items } = await client.get('/v1/players', { query: { name, limit: 1 } });
  const player = items.find((one) => one.name.toLowerCase() === name.normalize().toLowerCase());
  if (!player) throw new UserError(`${client.url} has no player named ${name}.`);
  return player;
}
