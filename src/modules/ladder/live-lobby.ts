import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../common/context.js';
import { nextSlice } from '../../common/slices.js';
import { Throttle } from '../../common/throttle.js';
import type { SocketWriter } from '../../http/socket/writer.js';
import type { Summary } from '../../match/summary.js';
import type { Games } from '../games/index.js';
import { MAX_OPEN_TABLES } from './lobby-message.js';
import { POOLS_TOPIC, type Queue } from './queue.js';

export const LOBBY_GAP_MS = 1000;
/** With many watchers the gap grows, so that sending takes a tenth of a node's time at most. */
const REST_PER_MS_SENDING = 9;
const WATCHERS_PER_SLICE = 50;

type Lobby = Awaited<ReturnType<LiveLobby['read']>>;

/** Sends the open tables and the queue's counts to this node's watchers, who all share each read. */
export class LiveLobby {
  /** With what each was last sent. */
  private readonly watchers = new Map<SocketWriter, Lobby | undefined>();
  private latest: Lobby | undefined;
  private readonly refreshing;
  private expiry: NodeJS.Timeout | undefined;

  constructor(
    private readonly context: Context,
    private readonly games: Pick<Games, 'listOpenTables' | 'onOpenTablesChanged'>,
    private readonly queue: Pick<Queue, 'counts'>,
  ) {
    const { background } = context;
    this.refreshing = new Throttle(background, 'refresh the lobby', LOBBY_GAP_MS, () =>
      this.refresh(),
    );
    const changed = () => this.changed();
    games.onOpenTablesChanged(changed);
    context.feed.onHint(POOLS_TOPIC, changed);
    context.feed.on('regained', changed);
  }

  /** Returns how to stop. */
  watch(writer: SocketWriter): () => void {
    if (this.watchers.size === 0 && !this.refreshing.isRunning) this.latest = undefined;
    this.watchers.set(writer, this.latest);
    if (this.latest) writer.send(this.latest);
    // Read again even so, as some changes, such as a player's name, send no hint.
    this.changed();
    return () => void this.watchers.delete(writer);
  }

  async read() {
    const [{ items, nextCursor }, { pools, firstExpiry }] = await Promise.all([
      this.games.listOpenTables(MAX_OPEN_TABLES),
      this.queue.counts(),
    ]);
    clearTimeout(this.expiry);
    if (firstExpiry !== null) {
      const left = firstExpiry - this.context.clock.now();
      this.expiry = setTimeout(() => this.changed(), left).unref();
    }
    return { type: 'lobby', tables: items.map(openTableOf), nextCursor, pools };
  }

  private changed(): void {
    if (this.watchers.size > 0) this.refreshing.ask();
  }

  /** Resolves to how long to rest. */
  private async refresh(): Promise<number> {
    if (this.watchers.size === 0) return 0;
    const lobby = await this.read();
    if (!isDeepStrictEqual(lobby, this.latest)) this.latest = lobby;
    return Math.max(LOBBY_GAP_MS, REST_PER_MS_SENDING * (await this.sendLatest()));
  }

  /** Resolves to the milliseconds that it kept the node busy. */
  private async sendLatest(): Promise<number> {
    const { latest, watchers } = this;
    if (!latest) return 0;
    const behind = [...watchers].flatMap(([writer, sent]) => (sent === latest ? [] : writer));
    let busyMs = 0;
    while (behind.length > 0) {
      await nextSlice();
      const started = performance.now();
      for (const writer of behind.splice(-WATCHERS_PER_SLICE)) {
        if (!watchers.has(writer)) continue;
        watchers.set(writer, latest);
        writer.send(latest);
      }
      // The writers flush on the next tick.
      await new Promise((resolve) => process.nextTick(resolve));
      busyMs += performance.now() - started;
    }
    return busyMs;
  }
}

/** Without the parts that a creator can make large. */
function openTableOf(summary: Summary) {
  const invitations = summary.invitations.filter(({ status }) => status === 'pending');
  return { ...summary, invitations, options: undefined };
}
