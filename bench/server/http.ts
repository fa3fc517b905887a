import { randomUUID } from 'node:crypto';
import { Pool, type Dispatcher } from 'undici';
import { GAMES_AT_ONCE } from './scripts.js';

export class Http {
  private readonly pool: Pool;

  constructor(
    readonly url: string,
    connections = GAMES_AT_ONCE,
    private readonly headers: Record<string, string> = {},
  ) {
    this.pool = new Pool(url, { connections });
  }

  /** By default a GET, or with a body a POST. Anything but a success ends the benchmark. */
  async call<Answer>(
    path: string,
    body?: object,
    token?: string,
    method: Dispatcher.HttpMethod = body ? 'POST' : 'GET',
  ): Promise<Answer> {
    const response = await this.pool.request({
      path,
      method,
      body: body && JSON.stringify(body),
      headers: {
        'content-type': 'application/json',
        ...this.headers,
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    const text = await response.body.text();
    if (response.statusCode >= 300) throw new Error(`${path}: ${response.statusCode} ${text}`);
    return JSON.parse(text) as Answer;
  }

  /** Returns the new player's token. */
  async signUp(): Promise<string> {
    return (await this.call<{ token: string }>('/v1/players', { name: randomUUID() })).token;
  }
}
