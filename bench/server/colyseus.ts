import { once } from 'node:events';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { unpack } from '@colyseus/msgpackr';
import { WebSocket } from 'ws';
import { Http } from './http.js';
import type { Contender } from './measure.js';
import type { Shown } from './rival-game.js';
import { rivalGame, type RivalSeat } from './rival-seat.js';
import { SEATS } from './scripts.js';
import type { Running } from './servers.js';

interface Reservation {
  readonly room: { readonly roomId: string; readonly processId: string };
  readonly sessionId: string;
}

/** A message's code and its type each take one byte. */
const HEADER_BYTES = 2;

/** Speaks its wire protocol directly, as for the other servers. */
export function colyseus(name: string, server: Running): Contender {
  const http = new Http(server.url);
  return {
    name,
    server,
    async prepare({ game: { seed }, moves }) {
      const first = await http.call<Reservation>('/matchmake/create/for-sale', {
        seed,
        seats: SEATS,
      });
      const seats = [await connect(server.url, first)];
      while (seats.length < SEATS) {
        const place = await http.call<Reservation>(`/matchmake/joinById/${first.room.roomId}`, {});
        seats.push(await connect(server.url, place));
      }
      return rivalGame(seats, moves);
    },
  };
}

async function connect(url: string, { room, sessionId }: Reservation): Promise<RivalSeat> {
  const path = `${room.processId}/${room.roomId}?sessionId=${sessionId}`;
  const socket = new WebSocket(`${url.replace('http', 'ws')}/${path}`);
  const read = (bytes: Buffer) => unpack(bytes.subarray(HEADER_BYTES)) as Shown;
  await once(socket, 'message');
  socket.send(Buffer.of(Protocol.JOIN_ROOM));
  const [first] = (await once(socket, 'message')) as [Buffer];
  return {
    watch(see) {
      socket.on('message', (bytes: Buffer) => see(read(bytes)));
      see(read(first));
    },
    send: (action) => socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, 0, action)),
    close: () => socket.close(),
  };
}
