import type { Api } from './api.js';

/** The meekest legal action for a Game's prompt. */
export function meekAction(game) {
  const { id: promptId, legal } = game.you.prompt;
  const { type, cards } = legal.find((entry) => ['pass', 'done'].includes(entry.type)) ?? legal[0];
  if (type === 'select') return { type, card: cards[0], promptId };
  return type === 'sealedBid' ? { type, amount: 0, promptId } : { type, promptId };
}

/** Players in one game, by seat. */
export class Table {
  constructor(
    readonly id: string,
    readonly players: Api[],
  ) {}

  /** A started game: three-seat For Sale unless `game` says otherwise. Any bots sit after seat 0. */
  static async start(api: Api, game = {}, players?: Api[]) {
    const request = { type: 'for-sale', seats: 3, bots: [], ...game };
    const [creator, ...others] =
      players ?? (await api.signUpMany(request.seats - request.bots.length));
    const { id, invite } = await creator.ok('POST', '/v1/games', request);
    for (const player of others) await player.ok('POST', `/v1/games/${id}/join`, { invite });
    return new Table(id, [creator, ...request.bots.map(() => undefined), ...others]);
  }

  get path() {
    return `/v1/games/${this.id}`;
  }

  game(seat = 0) {
    return this.players[seat].read(this.path);
  }

  async events(seat = 0) {
    return (await this.players[seat].read(`${this.path}/events?limit=1000`)).items;
  }

  act(seat: number, action: object, headers?: Record<string, string>) {
    return this.players[seat].post(`${this.path}/actions`, action, headers);
  }

  /** Moves for the players, and waits for any bots, until `done` holds of a Game or it is over. */
  async playUntil(done: (game) => boolean, choose = meekAction) {
    let game = await this.game();
    while (game.status === 'active' && !done(game)) {
      const seat = game.waitingOn.find(
        (waited) => this.players[waited] && game.players[waited].control === 'player',
      );
      if (seat === undefined) {
        await this.players[0].read(`${this.path}/events?after=${game.seq}&wait=5`);
        game = await this.game();
      } else {
        const action = choose(game.you.seat === seat ? game : await this.game(seat));
        game = await this.players[seat].ok('POST', `${this.path}/actions`, action);
      }
    }
    return game;
  }

  /** Plays until each of these seats has made a move of its own. */
  async moveOnce(seats = [...this.players.keys()].filter((seat) => this.players[seat])) {
    const unmoved = new Set(seats);
    await this.playUntil(
      () => unmoved.size === 0,
      (game) => {
        unmoved.delete(game.you.seat);
        return meekAction(game);
      },
    );
  }

  finish(choose = meekAction) {
    return this.playUntil(() => false, choose);
  }
}
