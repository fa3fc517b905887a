import type { BaseLogger } from 'pino';
import type { Queries } from '../db/database.js';
import { databaseTime } from '../db/heartbeat.js';

/** Smaller errors are left, so that the time does not jitter with each reading. */
const TOLERANCE_MS = 50;
const WARN_FROM_MS = 5000;

/** A `DatabaseClock` in production. Tests put in one that they can move. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  sync?(): Promise<void>;
  /** Takes the database's answer to a question that was asked at that `performance.now()`. */
  adjust?(time: number, asked: number): void;
}

/** The database's time, so that all nodes agree whatever their machines' clocks say. */
export class DatabaseClock implements Clock {
  /** From `performance.now()`, which setting the machine's clock does not move. */
  private offset = Date.now() - performance.now();
  /** As last reported: 1 if the machine's clock is ahead, -1 if behind, 0 if it agrees. */
  private disagreement = 0;

  constructor(
    private readonly queries: Queries,
    private readonly log: BaseLogger,
  ) {}

  now(): number {
    return Math.round(performance.now() + this.offset);
  }

  async sync(): Promise<void> {
    const asked = performance.now();
    this.adjust(await databaseTime(this.queries), asked);
  }

  adjust(time: number, asked: number): void {
    // The database read its clock between the question and the answer.
    const [least, most] = [time - performance.now(), time - asked];
    if (this.offset < least - TOLERANCE_MS || this.offset > most + TOLERANCE_MS) {
      this.offset = (least + most) / 2;
    }
    this.reportDisagreement(Date.now() - this.now());
  }

  private reportDisagreement(aheadMs: number): void {
    const disagreement = Math.abs(aheadMs) < WARN_FROM_MS ? 0 : Math.sign(aheadMs);
    if (disagreement === this.disagreement) return;
    this.disagreement = disagreement;
    if (disagreement === 0) {
      this.log.info("This machine's clock agrees with the database's again");
      return;
    }
    const seconds = Math.round(Math.abs(aheadMs) / 1000);
    this.log.warn(
      `This machine's clock is ${seconds} s ${aheadMs > 0 ? 'ahead of' : 'behind'} the ` +
        "database's. Outcry goes by the database's clock: correct whichever is wrong.",
    );
  }
}
