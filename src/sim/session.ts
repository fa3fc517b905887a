import { Refusal } from '../base/refusal.js';
import { parseInput } from './input.js';
import { MOST_GAMES } from './limits.js';
import { request, type SimRequest } from './requests.js';
import { SimGame } from './sim-game.js';

/** The games of one `outcry sim`, and the answer to each request about them. */
export class SimSession {
  private readonly games = new Map<number, SimGame>();
  private lastId = 0;

  constructor(private readonly mostGames = MOST_GAMES) {}

  /** Never throws: a request that fails is answered with an error, and changes nothing. */
  answer(given: unknown): object {
    try {
      return this.handle(parseInput(request, given));
    } catch (error) {
      return errorAnswer(error);
    }
  }

  private handle(asked: SimRequest): object {
    switch (asked.op) {
      case 'start':
        return this.keep(SimGame.start(asked));
      case 'load':
        return this.keep(SimGame.load(asked.export, asked.seq));
      case 'sample':
        this.requireRoom(asked.count ?? 1);
        return {
          samples: SimGame.sample(asked.game, asked.events, asked).map((one) => this.keep(one)),
        };
      case 'free':
        for (const id of asked.ids) this.games.delete(id);
        return { held: this.games.size };
      default:
        return this.handleFor(this.gameOf(asked.id), asked);
    }
  }

  private handleFor(game: SimGame, asked: Extract<SimRequest, { id: number }>): object {
    switch (asked.op) {
      case 'clone':
        return this.keep(game.clone());
      case 'step':
        game.step(asked.action, asked.seat);
        return statusOf(asked.id, game);
      case 'play':
        game.play(asked.bots, asked);
        return statusOf(asked.id, game);
      case 'view':
        return { game: game.view(asked.seat), events: game.events(asked.seat, asked.after) };
      case 'actions':
        return { actions: game.actions(asked.seat) };
      case 'ask':
        return { action: game.ask(asked.bot, asked) };
      case 'playout':
        return game.playout(asked);
    }
  }

  private gameOf(id: number): SimGame {
    const game = this.games.get(id);
    if (game) return game;
    throw new Refusal('not_found', `There is no game ${id}: it was never made, or was freed.`);
  }

  private keep(game: SimGame): object {
    this.requireRoom(1);
    this.games.set(++this.lastId, game);
    return statusOf(this.lastId, game);
  }

  private requireRoom(count: number): void {
    if (this.games.size + count <= this.mostGames) return;
    const detail = `At most ${this.mostGames} games are held at once: free those that you are done with.`;
    throw new Refusal('limit_reached', detail);
  }
}

export function errorAnswer(error: unknown): object {
  if (!(error instanceof Refusal)) return { error: { code: 'internal', detail: String(error) } };
  return { error: { code: error.code, detail: error.message, ...error.facts } };
}

function statusOf(id: number, game: SimGame): object {
  const { seq, waitingOn, seat, result } = game;
  return { id, seq, waitingOn, seat, legal: game.legal(), result };
}
