import { BotError } from '../../bots/arena/arena-bot.js';
import { BotSession } from './bot-session.js';
import { LocalBot } from './local-bot.js';
import { League, type MatchPlan } from './match-league.js';
import type { Shutdown } from './shutdown.js';

/** Runs a match's bots for as long as its league lasts. */
export async function playMatch(plan: MatchPlan, shutdown: Shutdown): Promise<void> {
  const { first, second, timeout } = plan;
  const entrants = [first, ...('spec' in second ? [second] : [])].map((entrant) => ({
    ...entrant,
    bot: new LocalBot(entrant.spec, timeout, shutdown),
  }));
  const sessions: BotSession[] = [];
  try {
    await Promise.all(entrants.map(({ bot }) => bot.warmUp()));
    shutdown.finishing.throwIfAborted();
    const league = await League.open(plan);
    for (const entrant of entrants) {
      const { bot, me } = entrant;
      const fault = new BotError(`The match was stopped, as ${bot.name} failed.`);
      const session = new BotSession({
        ...entrant,
        shutdown,
        onResult: me === first.me ? (line) => console.error(`${bot.name}: ${line}`) : undefined,
        onFault: (game) => game?.tournament?.id === league.id && shutdown.stop(fault),
      });
      sessions.push(session);
    }
    await league.play(shutdown);
    await Promise.all(sessions.map((session) => session.finishGames()));
  } finally {
    for (const session of sessions) session.close();
    await Promise.all(entrants.map(({ bot }) => bot.close()));
  }
}
