import { once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';

export async function openSocket(url: string, options?: ClientOptions): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/v1/ws`, options);
  await once(socket, 'open');
  return socket;
}
