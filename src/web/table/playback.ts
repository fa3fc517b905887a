import type { Game } from '../../client/index.js';
import type { Recap } from '../kit.js';
import { moveMs, recapMs } from './pacing.js';

/** Further behind than this, as when bots play a game out, only the viewer's own recaps show. */
const MOST_BEHIND = 80;

/** A position, or a recap laid over the position that came before it. */
interface Frame {
  readonly game: Game;
  readonly recap?: Recap;
}

/** Shows a game's updates in turn, each for long enough to follow. */
export class Playback {
  shown: Frame | undefined;
  private queue: Frame[] = [];
  private timer: number | undefined;

  constructor(
    private readonly changed: () => void,
    private readonly mayLag: () => boolean,
  ) {}

  /** `recaps` may include those that were shown already. */
  add(game: Game, recaps: readonly Recap[]): void {
    const before = (this.queue.at(-1) ?? this.shown)?.game;
    if (before && game.seq <= before.seq) {
      this.changed();
      return;
    }
    if (before?.status === 'active') {
      const fresh = recaps.filter(({ seq }) => seq > before.seq);
      this.queue.push(...fresh.map((recap) => ({ game: before, recap })));
    }
    if (this.queue.length > MOST_BEHIND) this.queue = this.queue.filter(isOwnRecap);
    this.queue.push({ game });
    if (this.timer === undefined || !this.mayLag()) this.next();
    else this.changed();
  }

  readonly next = (): void => {
    this.stop();
    const isPaced = this.mayLag();
    const frame = this.queue.splice(0, isPaced ? 1 : Infinity).at(-1);
    if (!frame) return;
    this.shown = frame;
    const ms = frame.recap ? recapMs(frame.recap) : moveMs(frame.game, this.queue.length);
    if (isPaced && ms > 0) this.timer = window.setTimeout(this.next, ms);
    else this.next();
    this.changed();
  };

  /** Goes on to the next recap of the viewer's own, or else to the present. */
  readonly skip = (): void => {
    const own = this.queue.findIndex(isOwnRecap);
    this.queue = this.queue.slice(own);
    this.next();
  };

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  clear(): void {
    this.stop();
    this.shown = undefined;
    this.queue = [];
  }
}

function isOwnRecap({ recap }: Frame): boolean {
  return recap?.weight === 'own';
}
