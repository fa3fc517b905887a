import { duration } from '../../base/words.js';

/** A wait that is over sooner is not worth a line. */
const FIRST_WORD_MS = 1000;
/** They widen, so that a month's log stays short. */
const REMINDER_GAPS_MINUTES = [1, 4, 10, 15, 30];
const LONGEST_GAP_MINUTES = 60;

/** Says what the command is waiting for, and says it again less and less often. */
export class Wait {
  private timer: NodeJS.Timeout;

  /** `what` follows the word "Waiting". A wait that `isRoutine` gets only the reminders. */
  constructor(
    private readonly what: string | (() => string),
    { isRoutine = false } = {},
  ) {
    const begin = () => (isRoutine ? this.remindLater(0, 0) : this.say(0, 0));
    this.timer = setTimeout(begin, FIRST_WORD_MS).unref();
  }

  end(): void {
    clearTimeout(this.timer);
  }

  private say(reminders: number, minutes: number): void {
    const what = typeof this.what === 'string' ? this.what : this.what();
    console.error(
      minutes === 0
        ? `Waiting ${what}.`
        : `Still waiting ${what}, after ${duration(minutes * 60)}.`,
    );
    this.remindLater(reminders, minutes);
  }

  private remindLater(reminders: number, minutes: number): void {
    const gap = REMINDER_GAPS_MINUTES[reminders] ?? LONGEST_GAP_MINUTES;
    this.timer = setTimeout(() => this.say(reminders + 1, minutes + gap), gap * 60_000).unref();
  }
}
