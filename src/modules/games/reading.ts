import { z } from 'zod';
import { itemAt } from '../../base/lists.js';
import { invalidField, noSuchGame } from '../../base/refusal.js';
import { longPoll } from '../../common/long-poll.js';
import {
  firstOf,
  jsonBytes,
  MAX_PAGE_BYTES,
  SMALL_PAGE_BYTES,
  pageOf,
  parseCursor,
  type Page,
  type PageRequest,
} from '../../common/pages.js';
import { nextSlice } from '../../common/slices.js';
import type { StreamedJson } from '../../http/streamed-json.js';
import { deadlineFor } from '../../match/clock.js';
import { showEvents, withPlayers, type EventView } from '../../match/event-view.js';
import type { GameExport } from '../../match/export.js';
import { showEventsInHindsight, showGameInHindsight } from '../../match/hindsight.js';
import { matchAt } from '../../match/history.js';
import { isOver, isStillVisibleTo, isVisibleTo, promptFor, seatOf } from '../../match/match.js';
import type { Match } from '../../match/match.js';
import { eventsWithText, gameWithText, type WordedGame } from '../../match/text.js';
import { showGame, showPastGame, type GameView } from '../../match/view.js';
import type { Followers } from './followers.js';
import type { GameCache, HostedGame } from './game-cache.js';
import type { WaitingGame } from './queries/waiting.js';
import { streamedExport } from './streamed-export.js';
import type { TournamentLookups } from './tournament-lookups.js';

const EVENTS_SHOWN_AT_ONCE = 200;
const TURNS_READ_AT_ONCE = 100;
const NEVER = Number.MAX_SAFE_INTEGER;
const turnCursor = z.tuple([z.int(), z.guid()]);

/** A viewer is a player's id, or null for nobody. `until` holds a poll open until it aborts. */
export class Reading {
  constructor(
    private readonly cache: GameCache,
    private readonly followers: Followers,
    private readonly tournaments: TournamentLookups,
  ) {}

  async game(
    id: string,
    viewer: string | null,
    query: { text?: boolean },
    until: AbortSignal | null,
  ): Promise<WordedGame> {
    const hasNews = (match: Match) => isOver(match) || promptFor(match, viewer) !== null;
    const game = await this.poll(id, viewer, until, hasNews);
    const shown = showGame(game, game.directory, viewer);
    return query.text ? gameWithText(game, shown) : shown;
  }

  async pastGame(
    id: string,
    viewer: string | null,
    query: { atSeq?: number; seat?: number; text?: boolean },
  ): Promise<WordedGame> {
    const game = await this.readIfVisible(id, viewer);
    const { seq } = game.match;
    const { atSeq = seq, seat } = query;
    if (atSeq > seq) throw invalidField('atSeq', `the game has only ${seq} events`);
    await nextSlice();
    const shown =
      seat === undefined
        ? showPastGame(matchAt(game, atSeq), game.directory, viewer)
        : showGameInHindsight(game, seat, atSeq);
    return query.text ? gameWithText(game, shown) : shown;
  }

  async events(
    id: string,
    viewer: string | null,
    query: PageRequest & { after?: number; seat?: number; text?: boolean },
    until: AbortSignal | null,
  ): Promise<Page<EventView>> {
    const after = parseCursor(query.cursor, z.int().min(0)) ?? query.after ?? 0;
    const hasNews = (match: Match) => isOver(match) || match.seq > after;
    const game = await this.poll(id, viewer, until, hasNews);
    const { match, events, directory } = game;
    const { seat, limit } = query;
    if (Math.min(limit, match.seq - after) > EVENTS_SHOWN_AT_ONCE) await nextSlice();
    const page = pageOf(events.slice(after, after + limit + 1), limit, ({ seq }) => seq);
    const shown =
      seat === undefined
        ? showEvents(match, page.items, seatOf(match, viewer))
        : showEventsInHindsight(match, page.items, seat);
    const items = withPlayers(shown, directory);
    if (!query.text) return { ...page, items };
    const reader = seat === undefined ? viewer : itemAt(match.occupants, seat).playerId;
    return { ...page, items: eventsWithText(game, items, reader) };
  }

  async export(id: string, viewer: string | null): Promise<StreamedJson<GameExport>> {
    const game = await this.readIfVisible(id, viewer);
    return streamedExport(game, game.directory);
  }

  turns(
    playerId: string,
    { limit, cursor }: PageRequest,
    until: AbortSignal | null,
  ): Promise<Page<GameView>> {
    const after = parseCursor(cursor, turnCursor);
    const read = async () => {
      const all = await this.findTurns(playerId);
      const waiting = after ? all.filter((turn) => follows(turn, after)) : all;
      const { items, covered } = await this.showTurns(playerId, waiting.slice(0, limit));
      return { ...firstOf(waiting, covered, cursorOf), items };
    };
    return longPoll(
      read,
      ({ items, nextCursor }) => items.length > 0 || nextCursor !== null,
      (changed) =>
        this.followers.followPlayer(playerId, ({ match }) => {
          if (promptFor(match, playerId) !== null) changed();
        }),
      until,
    );
  }

  async readIfVisible(id: string, viewer: string | null): Promise<HostedGame> {
    const game = await this.cache.read(id);
    const { tournament } = game.match.terms;
    const mayWatch =
      isVisibleTo(game.match, viewer) ||
      (tournament && viewer !== null && (await this.tournaments.mayWatch(tournament.id, viewer)));
    if (!mayWatch) throw noSuchGame();
    return game;
  }

  /** The player's nearest deadline first, and games with none last. */
  private async findTurns(playerId: string): Promise<WaitingGame[]> {
    const turns = await this.followers.find.turns(playerId);
    const shared = await this.followers.readUpTo(turns.filter((one) => one.isShared && one.until));
    return turns
      .map(({ gameId, until }) => {
        const game = shared.get(gameId);
        const own = game && deadlineFor(game.match, playerId);
        return { gameId, until: own ? new Date(own) : until };
      })
      .sort((one, other) => (follows(one, cursorOf(other)) ? 1 : -1));
  }

  /** Reads no more games than fit on a page. `covered` is how many of `waiting` that came to. */
  private async showTurns(playerId: string, waiting: readonly WaitingGame[]) {
    const items: GameView[] = [];
    let covered = 0;
    for (let bytes = 0; covered < waiting.length && bytes < MAX_PAGE_BYTES;) {
      const turns = waiting.slice(covered, covered + TURNS_READ_AT_ONCE);
      const games = await this.followers.readAll(turns);
      for (const { gameId } of turns) {
        if (bytes >= MAX_PAGE_BYTES) break;
        if (bytes >= SMALL_PAGE_BYTES) await nextSlice();
        covered++;
        const game = games.find(({ match }) => match.id === gameId);
        if (!game || promptFor(game.match, playerId) === null) continue;
        const view = showGame(game, game.directory, playerId);
        items.push(view);
        bytes += jsonBytes(view);
      }
    }
    return { items, covered };
  }

  private poll(
    id: string,
    viewer: string | null,
    until: AbortSignal | null,
    hasNews: (match: Match) => boolean,
  ): Promise<HostedGame> {
    return longPoll(
      () => this.readIfVisible(id, viewer),
      ({ match }) => {
        if (!isStillVisibleTo(match, viewer)) throw noSuchGame();
        return hasNews(match);
      },
      (changed) => this.followers.followGame(id, changed),
      until,
    );
  }
}

function cursorOf({ until, gameId }: WaitingGame): [number, string] {
  return [until?.getTime() ?? NEVER, gameId];
}

function follows(turn: WaitingGame, [afterTime, afterId]: [number, string]): boolean {
  const [time, id] = cursorOf(turn);
  return time > afterTime || (time === afterTime && id > afterId);
}
