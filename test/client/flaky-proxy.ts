import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

type Fate = 'pass' | 'cut' | 'swallow';

/** A loopback TCP proxy in front of a test's own server, which loses what it is told to. */
export class FlakyProxy {
  url: string;
  connections = 0;
  /** Decides for each chunk from the server. `swallow` leaves its connection open and mute. */
  fateOf: (chunk: string) => Fate = () => 'pass';
  refusing = false;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (client) => this.link(client));

  private constructor(private readonly port: number) {}

  static async start(serverUrl: string) {
    const proxy = new FlakyProxy(Number(new URL(serverUrl).port));
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    proxy.url = `http://127.0.0.1:${(proxy.server.address() as AddressInfo).port}`;
    return proxy;
  }

  /** Resolves when a chunk with this text has met this fate. */
  next(text: string, fate: Fate) {
    return new Promise<void>((resolve) => {
      this.fateOf = (chunk) => {
        if (!chunk.includes(text)) return 'pass';
        this.fateOf = () => 'pass';
        resolve();
        return fate;
      };
    });
  }

  cutAll() {
    for (const socket of this.sockets) socket.destroy();
  }

  async close() {
    this.server.close();
    this.cutAll();
    await once(this.server, 'close');
  }

  private link(client: Socket) {
    if (this.refusing) return void client.destroy();
    this.connections++;
    const server = connect({ port: this.port, host: '127.0.0.1', noDelay: true });
    let mute = false;
    // Answers are matched as text, so they must not be compressed.
    client.on('data', (chunk) =>
      server.write(chunk.toString('latin1').replace(/^accept-encoding:/im, 'x-$&'), 'latin1'),
    );
    server.on('data', (chunk) => {
      const fate = mute ? 'swallow' : this.fateOf(chunk.toString());
      if (fate === 'pass') client.write(chunk);
      else if (fate === 'cut') client.destroy();
      else mute = true;
    });
    for (const socket of [client, server]) {
      this.sockets.add(socket);
      socket.on('error', () => undefined);
      socket.on('close', () => this.sockets.delete(socket));
    }
    client.on('close', () => server.destroy());
    server.on('close', () => mute || client.end());
  }
}
