// boardgame.io hosting Outcry's For Sale rules, set up as its manual advises for production.
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { PostgresStore } from 'bgio-postgres';
import type { Game } from 'boardgame.io';
import { updateAt } from '../../src/base/lists.js';
import type { Action, State } from '../../src/engine/for-sale/types.js';
import { forSale, playMove, seededChance, startGame } from '../../src/engine/index.js';
import { perSeat } from '../../src/engine/seats.js';

// Its subpaths are folders, which only `require` resolves.
const { Server } = createRequire(import.meta.url)(
  'boardgame.io/server',
) as typeof import('boardgame.io/dist/types/packages/server.js');

interface G {
  readonly seed: string;
  readonly state: State;
  /** Per seat. boardgame.io sends no ack, so a mover knows its answer by this. */
  readonly movesMade: readonly number[];
}

const game: Game<G, Record<string, unknown>, { seed: string }> = {
  name: 'for-sale',
  disableUndo: true,
  setup: ({ ctx }, { seed } = { seed: '' }) => ({
    seed,
    state: startGame(
      forSale,
      forSale.resolveOptions({}),
      ctx.numPlayers,
      chanceOf(seed, ctx.numPlayers),
    ).state,
    movesMade: perSeat(ctx.numPlayers, () => 0),
  }),
  turn: { activePlayers: { all: null as unknown as string } },
  moves: {
    act: {
      client: false,
      // Otherwise all but one of a round's simultaneous selections are dropped.
      ignoreStaleStateID: true,
      move({ G: { seed, state, movesMade }, playerID }, action: Action) {
        const seat = Number(playerID);
        const played = playMove(
          forSale,
          state,
          { seat, action, by: 'player' },
          chanceOf(seed, state.seats),
        );
        if ('illegal' in played) return 'INVALID_MOVE';
        return {
          seed,
          state: played.state,
          movesMade: updateAt(movesMade, seat, (made) => made + 1),
        };
      },
    },
  },
  endIf: ({ G: { state } }) => forSale.outcome(state) ?? undefined,
  playerView({ G: { state, movesMade }, playerID }) {
    const seat = playerID === null ? null : Number(playerID);
    const legal = seat === null ? [] : forSale.legal(state, seat);
    return { view: forSale.view(state, seat), legal, movesMade };
  },
};

function chanceOf(seed: string, seats: number) {
  return seededChance(
    seed,
    perSeat(seats, () => null),
  );
}

const url = process.env.DATABASE_URL;
const server = Server({
  games: [game],
  origins: false,
  db: url ? new PostgresStore(url, { logging: false, pool: { max: 10 } }) : undefined,
});
// It has no setting for the host, but hands `port` to Node's listen as it is.
const { appServer } = await server.run({
  port: { host: '127.0.0.1', port: 0 } as unknown as number,
});
console.log(`listening at http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
