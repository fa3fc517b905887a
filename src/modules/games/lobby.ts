import { invalidField, Refusal } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import type { KeyedRequest, Requester } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { UniqueViolation } from '../../db/errors.js';
import type { Change } from '../../match/draft.js';
import type { BotLevel, Entrant, TournamentRound } from '../../match/events.js';
import * as lobby from '../../match/lobby.js';
import { inviteesOf, isHost, isLeftToBots, seatOf } from '../../match/match.js';
import type { BlockLookups } from '../accounts/index.js';
import type { Answer, Commands } from './commands.js';
import type { Decide } from './decide.js';
import type { GameCache, NamedPosition } from './game-cache.js';
import type { GameCaps } from './game-caps.js';
import type { Invitations } from './invitations.js';
import { BOTS_ONLY_GAMES_CAP } from './limits.js';
import { bot, human, termsOf } from './new-game.js';
import type { GameRequest } from './schemas/games.js';
import type { Silence } from './silence.js';

type ChosenByCreator = 'seats' | 'seating' | 'bots' | 'invitees' | 'seed' | 'entropy' | 'sit';

/** A game that the server sets up, with everyone already in their seats. */
export interface ArrangedGame extends Omit<GameRequest, ChosenByCreator> {
  readonly id: string;
  readonly entrants: readonly Pick<Entrant, 'playerId' | 'level'>[];
  readonly tournament?: TournamentRound;
}

/** Creates games and seats players, with the checks that need the database. */
export class Lobby {
  constructor(
    private readonly context: Context,
    private readonly cache: GameCache,
    private readonly commands: Commands,
    private readonly invitations: Invitations,
    private readonly blocks: BlockLookups,
    private readonly caps: GameCaps,
    private readonly silence: Silence,
  ) {}

  create(requester: Requester, game: GameRequest): Promise<Answer> {
    const { playerId } = requester;
    const { bots = [], invitees = [], entropy, sit = true } = game;
    if (!sit && entropy !== undefined) {
      throw invalidField('entropy', 'comes with a seat: leave it out, or give it when you join');
    }
    return this.commands.runOnce(requester, ['create', game], async (request) => {
      const entrants = [...(sit ? [human(playerId, entropy)] : []), ...bots.map(bot)];
      const terms = { ...termsOf(game), ...(!sit && { hostId: playerId }) };
      const now = this.context.clock.now();
      const change = lobby.create(newId(now), terms, entrants, now);
      await this.silence.checkNewGame(playerId, change.match.terms);
      await this.silence.checkChance(playerId, entropy);
      for (const [index, id] of invitees.entries()) {
        await this.invitations.requireInvitable(playerId, id, `invitees.${index}`);
      }
      const open = () => this.open(change, playerId, request);
      return isLeftToBots(change.match) ? this.caps.oneAtATime(playerId, open) : open();
    });
  }

  /** Stores a new game, unless its creator is at a cap. */
  async open(
    change: Change,
    creatorId: string,
    request: KeyedRequest | null,
  ): Promise<NamedPosition> {
    const { match } = change;
    const withBots = match.occupants.some(({ level }) => level !== null);
    await this.caps.requireRoom(creatorId, withBots);
    return this.invitations.withinCaps(creatorId, inviteesOf(match), match.terms.rematchOf, () =>
      this.commands.create(change, request),
    );
  }

  /** Does nothing if the game exists, so it is safe to repeat after a crash. */
  async arrange({ id, entrants, tournament, ...game }: ArrangedGame): Promise<void> {
    const terms = {
      ...termsOf({ ...game, seats: entrants.length }),
      invite: null,
      ...(tournament && { tournament }),
    };
    const seated = entrants.map((entrant) => ({ ...entrant, entropy: null }));
    const change = lobby.create(id, terms, seated, this.context.clock.now());
    await this.commands.create(change, null).catch((error: unknown) => {
      if (!(error instanceof UniqueViolation)) throw error;
    });
  }

  join(
    requester: Requester,
    id: string,
    body: { invite?: string | null; entropy?: string },
  ): Promise<Answer> {
    const { playerId } = requester;
    return this.commands.runOnce(requester, ['join', id, body], (request) =>
      this.takeSeat(id, human(playerId, body.entropy), body.invite ?? null, request),
    );
  }

  addBot(requester: Requester, id: string, level: BotLevel): Promise<Answer> {
    const { playerId } = requester;
    const decide: Decide = (game, now) => lobby.addBot(game, playerId, bot(level), now);
    return this.commands.runOnce(requester, ['addBot', level, id], (request) =>
      this.caps.oneAtATime(playerId, async () => {
        const held = await this.caps.countHeld(playerId);
        if (held) requireBelowCap(BOTS_ONLY_GAMES_CAP, held.botsOnly);
        return this.commands.run(id, decide, request);
      }),
    );
  }

  start(requester: Requester, id: string): Promise<Answer> {
    const { playerId } = requester;
    const decide: Decide = (game, now) => lobby.startEarly(game, playerId, now);
    return this.commands.runOnce(requester, ['start', id], (request) =>
      this.caps.withinBotCap(playerId, decide, (capped) => this.commands.run(id, capped, request)),
    );
  }

  async takeSeat(
    id: string,
    entrant: Entrant,
    invite: string | null,
    request: KeyedRequest | null,
  ): Promise<NamedPosition> {
    const { playerId } = entrant;
    const cached = this.cache.peek(id);
    // A cached seat may have been given up through another node, and would skip the checks below.
    const { match } =
      cached && seatOf(cached.match, playerId) === null ? cached : await this.cache.read(id);
    if (seatOf(match, playerId) === null && lobby.isOpenTo(match, playerId, invite)) {
      const creator = match.creatorId;
      if (match.status === 'lobby' && creator && (await this.blocks.has(creator, playerId))) {
        throw new Refusal('forbidden', 'This lobby is not open to you.');
      }
      await this.silence.checkChance(playerId, entrant.entropy);
      // A host's game is counted already.
      if (!isHost(match, playerId)) await this.caps.requireRoom(playerId, false);
    }
    return this.commands.run(id, (game, now) => lobby.join(game, entrant, invite, now), request);
  }
}
