import type { SocketClient } from '../../../http/socket/client.js';
import { showEvents, withPlayers } from '../../../match/event-view.js';
import { isMatchEvent } from '../../../match/events.js';
import { matchAt } from '../../../match/history.js';
import { evolve } from '../../../match/fold.js';
import { promptFor, seatOf, type Match } from '../../../match/match.js';
import { eventsWithText, gameWithText, type WordedGame } from '../../../match/text.js';
import { showGame, showPastGame, type Directory } from '../../../match/view.js';
import type { HostedGame } from '../game-cache.js';
import type { SubscribeMessage } from '../schemas/socket.js';

/** How much of the Game a message must have. */
export type Needed = 'whole' | 'changes' | 'none';

/** Writes a subscription's messages, each in the smallest form that its client asked for. */
export class Updates {
  /** The last event sent. */
  seq = 0;
  /** What the last whole Game was made with. A spectator may sign in, and a player be renamed. */
  private shown: { viewer: string | null; directory: Directory } | undefined;

  constructor(
    private readonly client: SocketClient,
    private readonly asked: SubscribeMessage,
    private readonly claimTurn: (game: HostedGame) => boolean,
  ) {}

  get hasNewViewer(): boolean {
    return this.client.viewer !== this.shown?.viewer;
  }

  /** Part of a long catch-up, with the Game as it was after event `last`. */
  sendPast(game: HostedGame, last: number): Promise<unknown> {
    const { writer, viewer } = this.client;
    return writer.sendAndWait({
      type: 'update',
      gameId: game.match.id,
      events: this.takeEvents(game, last),
      game: this.worded(game, showPastGame(matchAt(game, last), game.directory, viewer)),
    });
  }

  /**
   * Sends the Game as it was before each bot's move of the last commit, so that a client can show
   * those moves in turn. Where the viewer was asked to move too, they need the present more.
   */
  sendSteps(game: HostedGame): void {
    const { match, events } = game;
    const seat = seatOf(match, this.client.viewer);
    let step: Match | undefined;
    for (const event of events.slice(this.seq + 1)) {
      if (event.at !== match.updatedAt || !('by' in event.data) || event.data.by !== 'bot')
        continue;
      const last = event.seq - 1;
      step = step ? events.slice(step.seq, last).reduce(evolve, step) : matchAt(game, last);
      if (seat === null || !step.waitingOn.includes(seat)) this.send(game, 'changes', step);
    }
  }

  /** Sends the events up to `position`, which is the game as it is or was. */
  send(game: HostedGame, needed: Needed, position = game.match): void {
    const { match, orders, directory } = game;
    const { writer, viewer } = this.client;
    const { lean, compact } = this.asked;
    const gameId = match.id;
    const events = this.takeEvents(game, position.seq);
    const isWhole = needed === 'whole' || this.hasNewViewer || events.some(isMatchEvent);
    if (lean && needed === 'none' && !isWhole) {
      writer.send({ type: 'events', gameId, events, promptId: promptFor(match, viewer) });
      return;
    }

    const view = this.worded(game, showGame({ match: position, orders }, directory, viewer));
    if (compact && !isWhole && directory === this.shown?.directory) {
      const turn = (position === match && this.claimTurn(game)) || undefined;
      writer.send({ type: 'progress', gameId, events, changes: changedByMoves(view), turn });
    } else {
      writer.send({ type: 'update', gameId, events, game: view });
      this.shown = { viewer, directory };
    }
  }

  private takeEvents(game: HostedGame, last: number) {
    const { match, events, directory } = game;
    const { viewer } = this.client;
    const shown = showEvents(match, events.slice(this.seq, last), seatOf(match, viewer));
    const named = withPlayers(shown, directory);
    this.seq = last;
    return this.asked.text ? eventsWithText(game, named, viewer) : named;
  }

  private worded(game: HostedGame, view: WordedGame): WordedGame {
    return this.asked.text ? gameWithText(game, view) : view;
  }
}

/** Any other field changes only with an event of the lobby, a seat, a clock or the game's end. */
function changedByMoves(game: WordedGame): Partial<WordedGame> {
  const { seq, waitingOn, you, state, text, deadline, turnClock, turnEndsAt, reserves } = game;
  return game.turnSeconds === null
    ? { seq, waitingOn, you, state, text }
    : { seq, waitingOn, you, state, text, deadline, turnClock, turnEndsAt, reserves };
}
