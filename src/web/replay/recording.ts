import { itemAt } from '../../base/lists.js';
import type { Control, Event, Game } from '../../client/index.js';
import type { Rules } from '../../engine/rules.js';
import type { Dealt, Kit } from '../kit.js';
import { kitOf } from '../registry.js';
import { readerOf } from '../words.js';
import { damaged, readExport } from './read-export.js';

/** A finished game, played through once from its export, so that any moment of it can be shown. */
export class Recording {
  readonly kit: Kit;
  /** The finished game, as a spectator sees it. */
  readonly game: Game;
  private readonly rules: Rules;
  private readonly events: Event[];
  /** The state after each event. */
  private readonly states: object[];

  constructor(document: unknown) {
    const { rules, game, events } = readExport(document);
    const kit = kitOf(game.type);
    if (!kit) throw new Error('This page has no table for that kind of game.');
    this.kit = kit;
    // The first release's games had no name.
    this.game = { ...game, name: game.name ?? null, seq: events.length, you: null };
    this.rules = rules;
    this.events = events;
    this.states = this.playThrough();
  }

  /** The events without what was kept from `seat` during play. Null is a spectator. */
  eventsSeenBy(seat: number | null): Event[] {
    return this.events.map((event) =>
      this.isPlay(event)
        ? ({ ...event, data: this.rules.showEvent(event, { seat, gameOver: false }) } as Event)
        : event,
    );
  }

  /** The game as `seat` saw it after event `seq`, with the prompt that it had then. */
  gameSeenBy(seat: number | null, seq = this.game.seq): Dealt {
    const { rules, game } = this;
    const state = itemAt(this.states, seq - 1);
    // While a move's consequences are only half applied, nobody is asked for another.
    const next = this.events.find((event) => event.seq > seq && this.isPlay(event));
    const waitingOn = next && rules.moveOf(next) === null ? [] : rules.waitingOn(state);
    const isAsked = seat !== null && waitingOn.includes(seat);
    const prompt = isAsked ? { id: '', legal: rules.legal(state, seat) } : null;
    // The cast is safe: these rules are the game's own.
    return {
      ...game,
      ...(seq < game.seq && { status: 'active', result: null }),
      seq,
      players: game.players.map((one) => ({ ...one, control: this.controlAt(one.seat, seq) })),
      waitingOn,
      you: seat === null ? null : { seat, prompt, order: null },
      state: rules.view(state, seat),
    } as Dealt;
  }

  private playThrough(): object[] {
    const { rules, game, events } = this;
    if (events.at(-1)?.type !== 'gameFinished') throw damaged('its events stop before the end');
    let state = rules.initial(game.options, game.players.length);
    const states = events.map((event) => {
      try {
        if (this.isPlay(event)) state = rules.evolve(state, event);
        if (event.type === 'gameFinished' && event.data.reason === 'othersResigned')
          state = rules.endEarly?.(state).state ?? state;
        // Throws if the event names a card that the game does not have.
        rules.words.event(event, readerOf(game));
      } catch {
        throw damaged(`event ${event.seq} does not fit the game`);
      }
      return state;
    });
    // Parsing puts the fields in one order.
    const written = (view: unknown) => JSON.stringify(rules.schemas.view.safeParse(view).data);
    if (written(rules.view(state, null)) !== written(game.state))
      throw damaged('its moves do not lead to its final position');
    return states;
  }

  private isPlay({ type }: Event): boolean {
    return Object.hasOwn(this.rules.schemas.events, type);
  }

  controlAt(seat: number, seq: number): Control {
    const changes = this.events.slice(0, seq).filter((event) => event.type === 'controlChanged');
    return changes.findLast(({ data }) => data.seat === seat)?.data.control ?? 'player';
  }
}
