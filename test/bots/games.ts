import { builtIn } from '../../src/bots/arena/arena-bot.js';
import { playGame } from '../../src/bots/arena/play-game.js';
import { builtInAction } from '../../src/bots/built-in.js';
import { fold } from '../../src/match/fold.js';

/** For tests that are not about strength. */
export const SMALL_BUDGET = 0.1;

/** A built-in bot that is shown the Game, as a server shows it, so that a test can wrap it. */
export const shownTheGame = (level, searchBudget?) => ({
  ...builtIn(level),
  choose: (game, events, rng) => builtInAction(level, game, events, rng, searchBudget),
});

export const quickExpert = shownTheGame('expert', SMALL_BUDGET);

export async function play(type, seated, seed, options = {}) {
  const bots = seated.map((bot) => (typeof bot === 'string' ? builtIn(bot) : bot));
  const played = await playGame({ type, options, seed, rotation: 0, bots, withDecisions: true });
  return { ...played, ...played.table.stored };
}

/** Every turn of seat 0 in a game among steady bots: what it was shown, and the state it was not. */
export async function turnsOf(type, seats, seed, options = {}) {
  const steady = shownTheGame('steady');
  const shown = [];
  const watcher = {
    ...steady,
    choose(game, events, rng) {
      shown.push({ game, events: [...events()] });
      return steady.choose(game, events, rng);
    },
  };
  const played = await play(type, [watcher, ...Array(seats - 1).fill(steady)], seed, options);
  return shown.map(({ game, events }) => ({
    game,
    events,
    turn: {
      seat: 0,
      seats,
      options: game.options,
      view: game.state,
      legal: game.you.prompt.legal,
      events: () => events,
    },
    truth: () => fold(game.id, played.events.slice(0, game.seq)).state,
  }));
}
