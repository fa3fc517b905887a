import { randomUUID } from 'node:crypto';
import { itemAt } from '../base/lists.js';
import { invalidField, Refusal } from '../base/refusal.js';
import type { StoredGame } from '../bots/offline-match.js';
import { commitmentTo } from '../engine/chance.js';
import { perSeat, type Seat } from '../engine/seats.js';
import { shareOfWin } from '../engine/standings.js';
import { batchArrays } from './batch-arrays.js';
import { Episode, type Choice, type TrainingTable } from './episode.js';
import type { BatchOptions, SavedGame, SavedRow } from './requests.js';
import { encodingOf, knownSeat, tableOf } from './table.js';

/** In place of a move: gives up a row's game, and deals its next. */
const DEAL = 'deal';

/** Plays one game after another. */
interface Row {
  readonly seed: string;
  /** How many games came before this one. */
  number: number;
  episode: Episode;
  /** The last game that ended. Only its moves are kept, as few are ever asked for. */
  ended?: SavedGame;
  readonly observation: Float32Array;
  readonly mask: Int8Array;
}

/** Many games of one table, which step together and are shown as arrays. */
export class Batch {
  readonly arrays;
  private readonly table: TrainingTable;
  private readonly rows: Row[];
  private readonly autoreset: boolean;

  constructor(asked: BatchOptions) {
    const table = trainingTableOf(asked);
    const saved = rowsOf(asked);
    this.table = table;
    this.autoreset = asked.autoreset ?? true;
    this.arrays = batchArrays(table, saved.length);
    const { observations, masks } = this.arrays;
    const { actionCount, layout } = table.encoding;
    this.rows = saved.map(({ seed, game, ended }, index) => ({
      seed,
      number: game?.number ?? 0,
      episode: this.replay(seed, game),
      ended,
      observation: observations.subarray(index * layout.length, (index + 1) * layout.length),
      mask: masks.subarray(index * actionCount, (index + 1) * actionCount),
    }));
    this.rows.forEach((row, index) => {
      this.show(row, index);
    });
  }

  get size(): number {
    return this.rows.length;
  }

  /** How to read its bytes. */
  get layout(): object {
    return { arrays: this.arrays.places, fields: this.table.encoding.layout.starts };
  }

  /** One entry for each row: a move, "deal", or null to wait. If any is refused, none is played. */
  step(given: readonly unknown[]): void {
    const { rows } = this;
    if (given.length !== rows.length) {
      throw invalidField('actions', `give one for each of the ${rows.length} rows`);
    }
    const choices = rows.map((row, index) => checked(row, index, given[index]));
    if (this.autoreset) this.clearResults(0, rows.length);
    rows.forEach((row, index) => {
      const choice = choices[index] ?? null;
      if (choice === null) return;
      if (choice === DEAL) {
        this.deal(row);
        this.clearResults(index, index + 1);
      } else row.episode.play(choice);
      this.show(row, index);
    });
  }

  /** What `rows` takes to go on from here. */
  save(): SavedRow[] {
    return this.rows.map((row) => ({ seed: row.seed, game: savedGameOf(row), ended: row.ended }));
  }

  /** A row's game, or the last of its games that ended. */
  stored(index: number, lastEnded = false): StoredGame {
    const row = this.rowAt(index);
    if (!lastEnded) {
      // The replay takes its place, as a game that is asked for once is often asked for again.
      if (!row.episode.keepsEvents) row.episode = this.replay(row.seed, savedGameOf(row), true);
      return row.episode.stored();
    }
    if (row.ended) return this.replay(row.seed, row.ended, true).stored();
    throw new Refusal('wrong_status', `No game has ended in row ${index} yet.`);
  }

  /** For any seat, whether or not it is to move. */
  observe(index: number, seat: Seat): number[] {
    const observation = new Float32Array(this.table.encoding.layout.length);
    this.rowAt(index).episode.writeObservation(observation, knownSeat(seat, this.table.seats));
    return [...observation];
  }

  private show(row: Row, index: number): void {
    if (row.episode.game.outcome) {
      row.ended = savedGameOf(row);
      this.showResult(row.episode, index);
      if (this.autoreset) this.deal(row);
    }
    const { episode, observation, mask } = row;
    episode.writeObservation(observation);
    episode.writeMask(mask);
    // No mask is empty, or a policy could not sample from it. This action deals the next game.
    if (episode.game.outcome) mask[0] = 1;
    this.arrays.seats[index] = episode.seat;
  }

  private showResult({ game }: Episode, index: number): void {
    const { done, rewards, totals } = this.arrays;
    const result = game.finalResult();
    done[index] = 1;
    for (const { seat, total } of result.standings) {
      rewards[index * this.table.seats + seat] = shareOfWin(result, seat);
      totals[index * this.table.seats + seat] = total;
    }
  }

  private clearResults(firstRow: number, endRow: number): void {
    const { done, rewards, totals } = this.arrays;
    const { seats } = this.table;
    done.fill(0, firstRow, endRow);
    for (const array of [rewards, totals]) array.fill(0, firstRow * seats, endRow * seats);
  }

  private deal(row: Row): void {
    row.episode = new Episode(this.table, seedOfGame(row.seed, ++row.number));
  }

  private replay(seed: string, saved: SavedGame | undefined, keepsEvents?: boolean): Episode {
    const episode = new Episode(this.table, seedOfGame(seed, saved?.number ?? 0), keepsEvents);
    const mask = new Int8Array(this.table.encoding.actionCount);
    for (const move of saved?.moves ?? []) {
      episode.writeMask(mask);
      episode.play(episode.check(move, mask));
    }
    return episode;
  }

  private rowAt(index: number): Row {
    if (index < this.size) return itemAt(this.rows, index);
    throw invalidField('row', `this batch has rows 0 to ${this.size - 1}`);
  }
}

function trainingTableOf(asked: BatchOptions): TrainingTable {
  const table = tableOf({ ...asked, seats: asked.seats ?? asked.bots?.length });
  const bots = asked.bots ?? perSeat(table.seats, () => null);
  if (bots.length !== table.seats || !bots.includes(null)) {
    throw invalidField(
      'bots',
      `give one for each of the ${table.seats} seats, with null for yours`,
    );
  }
  return { ...table, bots, encoding: encodingOf(table) };
}

function rowsOf({ rows, size, seed }: BatchOptions): readonly SavedRow[] {
  if (rows && size === undefined && seed === undefined) return rows;
  if (rows || size === undefined)
    throw invalidField('size', 'give `size` and any `seed`, or `rows`');
  // A digest, so that a row's seed is no longer than a seed may be.
  const shared = commitmentTo(seed ?? randomUUID()).slice(0, 32);
  return Array.from({ length: size }, (_, row) => ({ seed: `${shared}-${row}` }));
}

/** A row's first game is the one that `start` deals with the same seed. */
function seedOfGame(rowSeed: string, number: number): string {
  return number === 0 ? rowSeed : `${rowSeed}/${number}`;
}

function savedGameOf({ number, episode }: Row): SavedGame {
  return { number, moves: episode.choices };
}

function checked({ episode, mask }: Row, index: number, given: unknown) {
  if (given === null || given === DEAL) return given;
  try {
    const choice: Choice = episode.check(given, mask);
    return episode.game.outcome ? DEAL : choice;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, `Row ${index}: ${error.message}`, error.facts);
  }
}
