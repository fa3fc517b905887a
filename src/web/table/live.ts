import { useEffect, useMemo } from 'preact/hooks';
import {
  eachItem,
  type ChatMessage,
  type Event,
  type Game,
  type Outcry,
  type OutcrySocket,
  type ProblemError,
} from '../../client/index.js';
import type { Kit, Recap } from '../kit.js';
import { kitOf } from '../registry.js';
import { useSession } from '../session.js';
import { useCounter } from '../ui/hooks.js';
import { mayLag } from './pacing.js';
import { Playback } from './playback.js';
import { recapsOf } from './recaps.js';

/** How long the socket has to bring the events behind an HTTP response, before they are fetched. */
const SOCKET_GRACE_MS = 500;
/** What comes this soon after a page wakes or reconnects happened while it was away. */
const RETURN_MS = 2000;
/** Earlier chat comes a message at a time. Redrawing the table for each would stall a phone. */
const CHAT_REDRAW_MS = 50;

/** What the parts of a game's page are given. */
export interface GameProps {
  kit: Kit;
  game: Game;
  live: LiveGame;
}

/** A game followed live. It goes back to an earlier state only when the server does. */
export class LiveGame {
  /** The game as the server last gave it. Every control goes by this, and never by `game`. */
  current: Game | undefined;
  chat: ChatMessage[] = [];
  error: ProblemError | undefined;
  /** How many updates have brought what happened while the page was away. */
  lateUpdates = 0;
  readonly playback: Playback;
  private log: Event[] = [];
  private allRecaps: Recap[] = [];
  private lateUntil = 0;
  private grace: number | undefined;
  private chatRedraw: number | undefined;

  constructor(
    private readonly api: Outcry,
    private readonly id: string,
    private readonly changed: () => void,
  ) {
    this.playback = new Playback(changed, () => this.current !== undefined && mayLag(this.current));
  }

  /** The game as the table shows it, which pacing may hold behind `current`. */
  get game(): Game | undefined {
    const game = this.playback.shown?.game;
    return game?.seq === this.current?.seq ? this.current : game;
  }

  /** The recap that the table has paused on. */
  get recap(): Recap | undefined {
    return this.playback.shown?.recap;
  }

  /** The events that have been shown. */
  get events(): Event[] {
    return this.log.slice(0, this.shownSeq);
  }

  /** The recaps that have been shown. */
  get recaps(): Recap[] {
    return this.allRecaps.filter(({ seq }) => seq <= this.shownSeq);
  }

  private get shownSeq(): number {
    return (this.recap ?? this.game)?.seq ?? 0;
  }

  /** Returns a function that stops following. */
  follow(socket: OutcrySocket): () => void {
    const onReturn = () => {
      if (this.current) this.lateUntil = performance.now() + RETURN_MS;
    };
    document.addEventListener('visibilitychange', onReturn);
    const stop = socket.on('ready', () => {
      onReturn();
      // If this fails, the connection has dropped again, and the next one repeats it.
      this.dropDeletedChat().catch(() => undefined);
    });
    const unfollow = socket.follow(this.id, {
      onUpdate: (game, events) => this.receive(game, events),
      onChat: (message) => this.setChat([...this.chat, message]),
      onChatDeleted: (deleted) =>
        this.setChat(this.chat.filter(({ number }) => number !== deleted)),
      onRewind: () => {
        this.current = undefined;
        this.chat = [];
        this.log = [];
        this.playback.clear();
        this.changed();
      },
      onError: (error) => {
        this.error = error;
        this.changed();
      },
    });
    return () => {
      stop();
      document.removeEventListener('visibilitychange', onReturn);
      unfollow();
      this.playback.stop();
      clearTimeout(this.grace);
    };
  }

  /** Takes the Game from an HTTP response. It is not shown until its events have come too. */
  readonly accept = (game: Game): void => {
    if (game.seq < (this.current?.seq ?? 0)) return;
    this.current = game;
    this.lateUntil = 0;
    this.changed();
    clearTimeout(this.grace);
    // If the fetch fails too, the socket brings them once it has reconnected.
    const catchUp = () => void this.fetchEvents(game).catch(() => undefined);
    this.grace = window.setTimeout(catchUp, SOCKET_GRACE_MS);
  };

  /** Sends a command that has no body, and takes its answer. */
  async send(command: 'start' | 'reclaim' | 'finish' | 'resign'): Promise<void> {
    this.accept(await this.api.post(`/v1/games/{id}/${command}`, { path: { id: this.id } }));
  }

  private async fetchEvents(game: Game): Promise<void> {
    if (this.log.length >= game.seq) return;
    const events = await this.api.events(game.id, this.log.length);
    if (this.current === game) this.receive(game, events);
  }

  private receive(game: Game, events: Event[]): void {
    if (game.seq > this.log.length && performance.now() < this.lateUntil) {
      this.lateUpdates++;
      this.playback.clear();
    }
    this.log.push(...events.filter(({ seq }) => seq > this.log.length && seq <= game.seq));
    // A standing order changes the Game but not its seq.
    if (game.seq >= (this.current?.seq ?? 0)) this.current = game;
    const kit = kitOf(game.type);
    this.allRecaps = kit ? recapsOf(kit, game, this.log) : [];
    this.playback.add(game, this.allRecaps);
  }

  /** The socket does not tell of messages that were deleted while it was down. */
  private async dropDeletedChat(): Promise<void> {
    const gone = new Set(this.chat.map(({ number }) => number));
    if (gone.size === 0) return;
    const page = (cursor?: string) =>
      this.api.get('/v1/games/{id}/chat', { path: { id: this.id }, query: { cursor } });
    for await (const { number } of eachItem(page)) gone.delete(number);
    this.setChat(this.chat.filter(({ number }) => !gone.has(number)));
  }

  private setChat(chat: ChatMessage[]): void {
    this.chat = chat;
    this.chatRedraw ??= window.setTimeout(() => {
      this.chatRedraw = undefined;
      this.changed();
    }, CHAT_REDRAW_MS);
  }
}

export function useLiveGame(id: string): LiveGame {
  const { api, socket } = useSession();
  const [, rerender] = useCounter();
  const live = useMemo(() => new LiveGame(api, id, rerender), [socket, id]);
  useEffect(() => live.follow(socket), [live]);
  return live;
}
