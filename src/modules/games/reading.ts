import { z } from 'zod';
import { longPoll } from '../../common/long-poll.js';
import { pageOf, parseCursor, type Page, type PageRequest } from '../../common/pages.js';
import { exportOf, type GameExport } from '../../match/export.js';
import { fold } from '../../match/fold.js';
import { isOver, promptFor, requireVisible, seatOf } from '../../match/match.js';
import { invalidField } from '../../match/refusal.js';
import {
  showEvents,
  showGame,
  showPastGame,
  type EventView,
  type GameView,
} from '../../match/view.js';
import type { Followers } from './followers.js';
import type { GameCache, HostedGame } from './game-cache.js';
import type { Waiting } from './queries/waiting.js';

const NEVER = Number.MAX_SAFE_INTEGER;
const turnPlace = z.tuple([z.int(), z.guid()]);

/** A viewer is a player's id, or null for nobody. `until` holds a poll open until it aborts. */
export class Reading {
  constructor(
    private readonly cache: GameCache,
    private readonly followers: Followers,
  ) {}

  async game(id: string, viewer: string | null, until: AbortSignal | null): Promise<GameView> {
    const game = await this.poll(
      id,
      viewer,
      until,
      ({ match }) => isOver(match) || (viewer !== null && promptFor(match, viewer) !== null),
    );
    return showGame(game, game.directory, viewer);
  }

  async pastGame(id: string, viewer: string | null, atSeq: number): Promise<GameView> {
    const { match, events, directory } = await this.visible(id, viewer);
    if (atSeq > match.seq) throw invalidField('atSeq', `the game has only ${match.seq} events`);
    return showPastGame(fold(id, events.slice(0, atSeq)), directory, viewer);
  }

  async events(
    id: string,
    viewer: string | null,
    query: PageRequest & { after?: number },
    until: AbortSignal | null,
  ): Promise<Page<EventView>> {
    const after = parseCursor(query.cursor, z.int().min(0)) ?? query.after ?? 0;
    const { match, events } = await this.poll(
      id,
      viewer,
      until,
      (game) => game.match.seq > after || isOver(game.match),
    );
    const page = pageOf(
      events.slice(after, after + query.limit + 1),
      query.limit,
      ({ seq }) => seq,
    );
    return { ...page, items: showEvents(match, page.items, seatOf(match, viewer)) };
  }

  async export(id: string, viewer: string | null): Promise<GameExport> {
    const { match, events, directory } = await this.visible(id, viewer);
    return exportOf(match, events, directory);
  }

  turns(
    playerId: string,
    { limit, cursor }: PageRequest,
    until: AbortSignal | null,
  ): Promise<Page<GameView>> {
    const after = parseCursor(cursor, turnPlace);
    const waitsOnMe = ({ match }: HostedGame) => promptFor(match, playerId) !== null;
    const read = async () => {
      const waiting = await this.followers.findTurns(playerId);
      const page = pageOf(
        after ? waiting.filter((turn) => follows(turn, after)) : waiting,
        limit,
        placeOf,
      );
      const games = (await this.followers.readAll(page.items)).filter(waitsOnMe);
      return { ...page, items: games.map((game) => showGame(game, game.directory, playerId)) };
    };
    return longPoll(
      read,
      ({ items, nextCursor }) => items.length > 0 || nextCursor !== null,
      (changed) =>
        this.followers.followPlayer(playerId, (game) => {
          if (waitsOnMe(game)) changed();
        }),
      until,
    );
  }

  async visible(id: string, viewer: string | null): Promise<HostedGame> {
    const game = await this.cache.read(id);
    requireVisible(game.match, viewer);
    return game;
  }

  private poll(
    id: string,
    viewer: string | null,
    until: AbortSignal | null,
    isEnough: (game: HostedGame) => boolean,
  ): Promise<HostedGame> {
    return longPoll(
      () => this.visible(id, viewer),
      (game) => {
        requireVisible(game.match, viewer);
        return isEnough(game);
      },
      (changed) => this.followers.followGame(id, changed),
      until,
    );
  }
}

function placeOf({ until, gameId }: Waiting): [number, string] {
  return [until?.getTime() ?? NEVER, gameId];
}

function follows(turn: Waiting, [afterTime, afterId]: [number, string]): boolean {
  const [time, id] = placeOf(turn);
  return time > afterTime || (time === afterTime && id > afterId);
}
