// Colyseus hosting Outcry's For Sale rules in memory. Each seat is sent its view after each move.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Action } from '../../src/engine/for-sale/types.js';
import { afterMove, newGame, shownTo } from './rival-game.js';

class Table extends Room {
  override onCreate({ seed, seats }: { seed: string; seats: number }): void {
    let game = newGame(seed, seats);
    // It has no synchronised state, so needs no ticks.
    this.patchRate = 0;
    this.onMessage(0, (mover, action: Action) => {
      game = afterMove(game, this.clients.indexOf(mover), action) ?? game;
      for (const [seat, client] of this.clients.entries()) client.send(0, shownTo(game, seat));
    });
    this.onJoin = (client) => client.send(0, shownTo(game, this.clients.indexOf(client)));
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('for-sale', Table);
await server.listen(0, '127.0.0.1');
console.log(`listening at http://127.0.0.1:${(http.address() as AddressInfo).port}`);
