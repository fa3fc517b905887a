import { io } from 'socket.io-client';
import { Http } from './http.js';
import type { Contender } from './measure.js';
import type { Shown } from './rival-game.js';
import { rivalGame, type RivalSeat } from './rival-seat.js';
import { SEATS } from './scripts.js';
import type { Running } from './servers.js';

interface Sent {
  readonly _stateID: number;
  readonly G: Shown;
}

interface Place {
  readonly matchID: string;
  readonly playerID: string;
  readonly credentials: string;
}

/** Speaks its wire protocol directly: its own client would spend the cores that the server needs. */
export function boardgameIo(name: string, server: Running): Contender {
  const http = new Http(server.url);
  return {
    name,
    server,
    async prepare({ game: { seed }, moves }) {
      const created = { numPlayers: SEATS, setupData: { seed } };
      const { matchID } = await http.call<Place>('/games/for-sale/create', created);
      // One at a time, and all before connecting: each rewrites the same record, and joins get lost.
      const places: Place[] = [];
      for (let seat = 0; seat < SEATS; seat++) {
        const joining = { playerID: `${seat}`, playerName: `seat-${seat}` };
        const joined = await http.call<{ playerCredentials: string }>(
          `/games/for-sale/${matchID}/join`,
          joining,
        );
        places.push({ matchID, playerID: joining.playerID, credentials: joined.playerCredentials });
      }
      const seats = await Promise.all(places.map((place) => connect(server.url, place)));
      return rivalGame(seats, moves);
    },
  };
}

async function connect(url: string, { matchID, playerID, credentials }: Place): Promise<RivalSeat> {
  const socket = io(`${url}/for-sale`, { transports: ['websocket'], forceNew: true });
  socket.emit('sync', matchID, playerID, credentials, SEATS);
  let { state: last } = await new Promise<{ state: Sent }>((resolve) => {
    socket.once('sync', (_matchID: string, synced: { state: Sent }) => resolve(synced));
  });
  return {
    watch(see) {
      socket.on('update', (_matchID: string, state: Sent) => see((last = state).G));
      see(last.G);
    },
    send(action) {
      const payload = { type: 'act', args: [action], playerID, credentials };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, last._stateID, matchID, playerID);
    },
    close: () => socket.close(),
  };
}
