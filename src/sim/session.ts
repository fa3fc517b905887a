import { invalidField, Refusal } from '../base/refusal.js';
import { Batch } from './batch.js';
import { encodeTurn } from './encode.js';
import { parseInput } from './input.js';
import { MOST_GAMES } from './limits.js';
import { request, type BatchOptions, type SimRequest } from './requests.js';
import { SimGame } from './sim-game.js';

/** An answer whose line is followed by bytes. They are valid until the next request. */
export class AnswerWithBytes {
  constructor(
    private readonly fields: object,
    readonly bytes: Uint8Array,
  ) {}

  toJSON(): object {
    return { ...this.fields, bytes: this.bytes.length };
  }
}

type BatchRequest = Extract<SimRequest, { op: 'stepBatch' | 'saveBatch' | 'row' | 'observe' }>;
type GameRequest = Exclude<Extract<SimRequest, { id: number }>, BatchRequest>;

/** The games of one `outcry sim`, and the answer to each request about them. */
export class SimSession {
  private readonly games = new Map<number, SimGame>();
  private readonly batches = new Map<number, Batch>();
  private rowCount = 0;
  private lastId = 0;

  constructor(private readonly mostGames = MOST_GAMES) {}

  /** Never throws: a request that fails is answered with an error, and changes nothing. */
  answer(given: unknown, isInList = false): object {
    try {
      const asked = parseInput(request, given);
      if (isInList && (asked.op === 'startBatch' || asked.op === 'stepBatch')) {
        throw invalidField(
          'op',
          `bytes follow the answer to ${asked.op}, so it cannot be in a list`,
        );
      }
      return this.handle(asked);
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
        for (const id of asked.ids) this.free(id);
        return { held: this.held };
      case 'encode':
        return encodeTurn(asked.game, asked.events, asked.picks);
      case 'startBatch':
        return this.startBatch(asked);
      case 'stepBatch':
      case 'saveBatch':
      case 'row':
      case 'observe':
        return this.handleForBatch(found(this.batches, 'batch', asked.id), asked);
      default:
        return this.handleForGame(found(this.games, 'game', asked.id), asked);
    }
  }

  private handleForGame(game: SimGame, asked: GameRequest): object {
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
      case 'text':
        return { text: game.text(asked.seat) };
      case 'export':
        return { export: game.export() };
      case 'actions':
        return { actions: game.actions(asked.seat) };
      case 'ask':
        return { action: game.ask(asked.bot, asked) };
      case 'playout':
        return game.playout(asked);
    }
  }

  private handleForBatch(batch: Batch, asked: BatchRequest): object {
    switch (asked.op) {
      case 'stepBatch':
        batch.step(asked.actions);
        return new AnswerWithBytes({}, batch.arrays.bytes);
      case 'saveBatch':
        return { rows: batch.save() };
      case 'row':
        return this.keep(new SimGame(batch.stored(asked.row, asked.ended)));
      case 'observe':
        return { observation: batch.observe(asked.row, asked.seat) };
    }
  }

  private startBatch(asked: BatchOptions): object {
    this.requireRoom(asked.rows?.length ?? asked.size ?? 0);
    const batch = new Batch(asked);
    this.batches.set(++this.lastId, batch);
    this.rowCount += batch.size;
    return new AnswerWithBytes({ id: this.lastId, ...batch.layout }, batch.arrays.bytes);
  }

  private free(id: number): void {
    this.rowCount -= this.batches.get(id)?.size ?? 0;
    this.batches.delete(id);
    this.games.delete(id);
  }

  private get held(): number {
    return this.games.size + this.rowCount;
  }

  private keep(game: SimGame): object {
    this.requireRoom(1);
    this.games.set(++this.lastId, game);
    return statusOf(this.lastId, game);
  }

  private requireRoom(count: number): void {
    if (this.held + count <= this.mostGames) return;
    const detail = `At most ${this.mostGames} games are held at once: free those that you are done with.`;
    throw new Refusal('limit_reached', detail);
  }
}

export function errorAnswer(error: unknown): object {
  if (!(error instanceof Refusal)) return { error: { code: 'internal', detail: String(error) } };
  return { error: { code: error.code, detail: error.message, ...error.facts } };
}

function found<T>(byId: ReadonlyMap<number, T>, noun: string, id: number): T {
  const held = byId.get(id);
  if (held) return held;
  throw new Refusal('not_found', `There is no ${noun} ${id}: it was never made, or was freed.`);
}

function statusOf(id: number, game: SimGame): object {
  const { seq, waitingOn, seat, result } = game;
  return { id, seq, waitingOn, seat, legal: game.legal(), result };
}
