import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import type { Requester } from '../../common/idempotency.js';
import type { Queries } from '../../db/database.js';
import type { Terms } from '../../match/events.js';
import { cancelByAdmin } from '../../match/lobby.js';
import type { Summary } from '../../match/summary.js';
import { typedNamesIn, withoutTypedNames, withTitle } from '../../match/typed-text.js';
import type { Commands } from './commands.js';
import type { Decide } from './decide.js';
import type { GameCache } from './game-cache.js';
import type { Listings } from './listings.js';
import { rewriteTerms } from './queries/typed-text.js';
import type { Reading } from './reading.js';
import { rewrite, withRematches } from './rewrite-text.js';
import type { SourceOfText } from './source-of-text.js';

interface TextChanges {
  /** Null takes the title away. */
  readonly name?: string | null;
  readonly clearCardNames?: boolean;
}

interface Edited {
  /** The game, and those that shared its text. */
  readonly gameIds: readonly string[];
  readonly authorId: string;
  readonly before: Terms;
  readonly after: Terms;
}

/** What can be reported in a game, and what an admin can do to one. An admin gets only its summary. */
export class Moderation {
  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly commands: Commands,
    private readonly reading: Reading,
    private readonly listings: Listings,
    private readonly sourceOfText: SourceOfText,
  ) {}

  /** For anyone who can see the game, has its invite, or was once invited to it or sat in it. */
  async textSeenBy(playerId: string, id: string, invite?: string) {
    const { match, directory } = await this.cache.read(id);
    const { terms } = match;
    if (!directory.has(playerId) && invite !== terms.invite) {
      await this.reading.readIfVisible(id, playerId);
    }
    const { authorId } = await this.sourceOfText(match);
    const tournamentId = terms.tournament?.id ?? null;
    return { authorId, tournamentId, text: terms.name ?? null, cardNames: typedNamesIn(terms) };
  }

  /** Also in the games before and after it in a line of rematches. `alongside` runs if it changes. */
  async edit(
    id: string,
    { name, clearCardNames }: TextChanges,
    alongside: (queries: Queries, edited: Edited) => Promise<void>,
  ): Promise<Summary> {
    const { context } = this;
    const { match } = await this.cache.read(id);
    const before = match.terms;
    requireNoTournament(before, "it has the tournament's names: change them there");
    const edit = (terms: Terms) => {
      const titled = name === undefined ? terms : withTitle(terms, name);
      return clearCardNames ? withoutTypedNames(titled) : titled;
    };
    if (!isDeepStrictEqual(edit(before), before)) {
      const { first, authorId } = await this.sourceOfText(match);
      const line = await withRematches(context, [first.id]);
      const gameIds = first.terms.tournament ? line.slice(1) : line;
      // This game goes last, so that after a failure a retry still finds something to change.
      await rewrite(
        context,
        gameIds.filter((other) => other !== id),
        edit,
      );
      await rewriteTerms(context.database, context.feed, [id], edit, (queries) =>
        alongside(queries, { gameIds, authorId, before, after: edit(before) }),
      );
    }
    return this.summaryOf(id);
  }

  async cancel(admin: Requester, id: string): Promise<Summary> {
    const decide: Decide = (game, now) => {
      const fix = 'it cannot be cancelled alone: cancel the tournament, or remove its players';
      requireNoTournament(game.match.terms, fix);
      return cancelByAdmin(game, now, admin.playerId);
    };
    await this.commands.runOnce(admin, ['cancelByAdmin', id], (request) =>
      this.commands.run(id, decide, request),
    );
    return this.summaryOf(id);
  }

  private async summaryOf(id: string): Promise<Summary> {
    return itemAt((await this.listings.among([id], { limit: 1 }, null)).items, 0);
  }
}

function requireNoTournament({ tournament }: Terms, consequence: string): void {
  if (tournament)
    throw new Refusal('forbidden', `This game is part of a tournament, so ${consequence}.`);
}
