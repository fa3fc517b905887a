import { NIL } from 'uuid';
import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { Hooks } from '../../common/hooks.js';
import { keyed, type Requester } from '../../common/idempotency.js';
import { hintListeners, Listeners } from '../../common/listeners.js';
import { byField, byFields, readPage, type PageRequest } from '../../common/pages.js';
import type { Queries } from '../../db/database.js';
import { Semaphore } from '../../db/semaphore.js';
import { playersIn, requireSeat } from '../../match/match.js';
import { playerIn, type Directory, type Player } from '../../match/view.js';
import { requireUnsilenced, type Players } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import { markUnread, type NewMessage } from './queries/marks.js';
import {
  findMessages,
  findMessagesBy,
  insertMessage,
  lastMessageNumber,
  type ChatRecord,
} from './queries/messages.js';
import type { chatMessage } from './schemas.js';
import { UNREAD_TOPIC } from './unread.js';
import type { ChatVisibility } from './visibility.js';

const CHAT_TOPIC = 'chat';
/** Its hints are a game's id and a message's number. */
export const DELETED_TOPIC = 'chatDeleted';
/** Messages past this many are read for one request at a time, so that they cannot crowd out moves. */
const SMALL_READ = 101;
const CATCH_UP_BATCH = 100;
const SKIPPED_AT_ONCE = 1000;
const NOBODY: Player = { id: NIL, name: '', kind: 'human' };
const BY_NUMBER = byField('number', z.int32());
const BY_GAME_AND_NUMBER = byFields(z.object({ gameId: z.guid(), number: z.int32() }));

type ChatMessage = z.infer<typeof chatMessage>;

interface Follower {
  said(message: ChatMessage): void;
  deleted(number: number): void;
}

/** Chat among a game's seated players. It stays out of the log, so `seq` does not count it. */
export class Chat {
  /** They run in the transaction that stores a message, and undo it by throwing. */
  readonly onMessage = new Hooks<[Queries, NewMessage]>();
  private readonly largeReads = new Semaphore();
  /** By game: told that there may be new messages. */
  private readonly news: Listeners<void>;
  /** By game: told of a deleted message's number. */
  private readonly deletions = new Listeners<number>();

  constructor(
    private readonly context: Context,
    private readonly games: Pick<Games, 'read'>,
    private readonly players: Players,
    private readonly visibility: ChatVisibility,
  ) {
    this.news = hintListeners(context.feed, CHAT_TOPIC);
    context.feed.onHint(DELETED_TOPIC, (hint) => {
      const [gameId = '', number] = hint.split(' ');
      this.deletions.emit(gameId, Number(number));
    });
  }

  async say({ playerId, key }: Requester, gameId: string, text: string): Promise<ChatMessage> {
    const { feed, clock, idempotency } = this.context;
    const { match } = await this.games.read(gameId);
    requireSeat(match, playerId);
    const account = await this.players.account(playerId);
    const request = keyed(playerId, key, 'say', gameId, text);
    try {
      // The text stays out of the stored result, so that deleting the message leaves no copy.
      const { number, at } = await feed.announcing((announce) =>
        idempotency.once(request, async (queries) => {
          requireUnsilenced(account, 'chat');
          const at = new Date(clock.now());
          const message = { gameId, gameSeq: match.seq, playerId, text, at };
          const { number } = await insertMessage(queries, message);
          const said = { gameId, authorId: playerId, number, playerIds: playersIn(match), at };
          await announce(queries, UNREAD_TOPIC, await markUnread(queries, said));
          await this.onMessage.run(queries, said);
          await feed.hint(queries, CHAT_TOPIC, gameId);
          return { number, at: at.toISOString() };
        }),
      );
      return { number, at, player: account.player, text };
    } finally {
      // Also after a failure, as the commit may have succeeded and only its answer been lost.
      this.news.emit(gameId);
    }
  }

  list(playerId: string, gameId: string, query: PageRequest & { after?: number }) {
    return readPage(query, BY_NUMBER, async (after = query.after ?? 0, take) => {
      const lastHidden = await this.visibility.lastBeforeJoining(gameId, playerId);
      const rows = await this.readFor(playerId, gameId, Math.max(after, lastHidden), take);
      const directory = await this.players.directoryOf(rows.map((row) => row.playerId));
      return rows.map((row) => showMessage(row, directory));
    });
  }

  lastNumber(gameId: string): Promise<number> {
    return lastMessageNumber(this.context.database.queries, gameId);
  }

  /** For the player's own export. */
  saidBy(playerId: string, page: PageRequest) {
    return readPage(page, BY_GAME_AND_NUMBER, async (after, take) => {
      const rows = await findMessagesBy(this.context.database.queries, playerId, after, take);
      return rows.map(({ gameId, number, at, text }) => ({
        gameId,
        number,
        at: at.toISOString(),
        text,
      }));
    });
  }

  /**
   * Passes on each message past `after`, once and in order. One that the viewer may not read is
   * passed on without its text or author, as clients wait for a missing number. Returns how to stop.
   */
  follow(gameId: string, viewer: string, after: number, follower: Follower): () => void {
    let heard = after;
    let following = true;
    let lastHidden: number | undefined;
    const deleted = new Set<number>();
    function pass(message: ChatMessage, isReadable: boolean): void {
      if (!following || message.number <= heard) return;
      heard = message.number;
      const isShown = isReadable && !deleted.has(heard);
      follower.said(isShown ? message : { ...message, player: NOBODY, text: '', hidden: true });
    }
    function drop(number: number): void {
      // A node may hear of one deletion twice.
      if (number <= heard && !deleted.has(number)) follower.deleted(number);
      deleted.add(number);
    }
    const catchUp = () =>
      this.context.background.runUntilAvailable('catch up on chat', async () => {
        // Checked first, or a retry after an outage would read for a socket that has gone.
        while (following) {
          const rows = await this.read(gameId, heard, CATCH_UP_BATCH);
          if (rows.length === 0) return;
          const floor = (lastHidden ??= await this.visibility
            .lastBeforeJoining(gameId, viewer)
            .catch(hideAllIfUnseated));
          const readable = new Set(await this.visibility.readable(viewer, rows));
          const directory = await this.players.directoryOf(rows.map((row) => row.playerId));
          for (const row of rows)
            pass(showMessage(row, directory), row.number > floor && readable.has(row));
          if (rows.length < CATCH_UP_BATCH) return;
        }
      });

    const stops = [this.news.add(gameId, catchUp), this.deletions.add(gameId, drop)];
    catchUp();
    return () => {
      following = false;
      for (const stop of stops) stop();
    };
  }

  /** Reads on past hidden messages, until it has `count` or there are no more. */
  private async readFor(viewer: string, gameId: string, after: number, count: number) {
    const found: ChatRecord[] = [];
    for (let take = count; found.length < count; take = SKIPPED_AT_ONCE) {
      const rows = await this.read(gameId, after, take);
      found.push(...(await this.visibility.readable(viewer, rows)));
      if (rows.length < take) break;
      after += take;
    }
    return found;
  }

  private async read(gameId: string, after: number, take: number): Promise<ChatRecord[]> {
    const find = (from: number, count: number) =>
      findMessages(this.context.database.queries, gameId, from, count);
    const rows = await find(after, Math.min(take, SMALL_READ));
    if (rows.length < SMALL_READ || take <= SMALL_READ) return rows;
    return rows.concat(
      await this.largeReads.run(() => find(after + SMALL_READ, take - SMALL_READ)),
    );
  }
}

function showMessage({ number, at, playerId, text }: ChatRecord, directory: Directory) {
  return { number, at: at.toISOString(), player: playerIn(directory, playerId), text };
}

/** The viewer has just left the lobby, and their socket is about to stop following. */
function hideAllIfUnseated(error: unknown): number {
  if (error instanceof Refusal) return Infinity;
  throw error;
}
