import { isProblem } from './errors.js';
import { httpCaller, type AnyInput, type HttpSettings } from './http.js';
import type { Answer, Arguments, CallOptions, Input, Method, PathWith } from './operations.js';
import { OutcrySocket, type SocketOptions } from './socket.js';
import type { Action, Event, Export, Game, NewTicket, PlayerKind, Review } from './types.js';

/** `url` is where the server is: by default http://127.0.0.1:3000. Without `token`, you spectate. */
export type ClientOptions = Partial<HttpSettings>;

/**
 * A client of one server, for one player or a spectator. A call resolves to the response body, or
 * rejects with a ProblemError or a ConnectionError.
 */
export class Outcry {
  readonly get = this.caller('get');
  readonly post = this.caller('post');
  readonly put = this.caller('put');
  readonly patch = this.caller('patch');
  readonly delete = this.caller('delete');
  private readonly settings: HttpSettings;
  private readonly call;

  constructor(options: ClientOptions = {}) {
    this.settings = {
      url: checkedUrl(options.url?.trim() ?? 'http://127.0.0.1:3000'),
      token: options.token?.replace(NOT_IN_A_TOKEN, ''),
      retries: options.retries ?? 8,
      retryDelayMs: options.retryDelayMs ?? 250,
      timeoutMs: options.timeoutMs ?? 30_000,
      maxRetryAfterMs: options.maxRetryAfterMs ?? Infinity,
      fetch: options.fetch ?? ((request) => fetch(request)),
    };
    this.call = httpCaller(this.settings);
  }

  get url(): string {
    return this.settings.url;
  }

  get token(): string | undefined {
    return this.settings.token;
  }

  withToken(token: string | undefined): Outcry {
    return new Outcry({ ...this.settings, token });
  }

  /** A client for a new player. Keep its `token`: the server does not. */
  async signUp(name: string, kind?: PlayerKind): Promise<Outcry> {
    const { token } = await this.post('/v1/players', { body: { name, kind } });
    return this.withToken(token);
  }

  /** Sends this Game's `promptId`, so that the action cannot apply to a later prompt. */
  act(game: Game, action: Action, options?: CallOptions): Promise<Game> {
    const body = { ...action, promptId: action.promptId ?? game.you?.prompt?.id ?? NO_PROMPT };
    return this.post('/v1/games/{id}/actions', { ...options, path: { id: game.id }, body });
  }

  /** All of a game's events past `after`, however many pages they take. */
  async events(id: string, after = 0): Promise<Event[]> {
    const events: Event[] = [];
    const pages = eachItem((cursor) =>
      this.get('/v1/games/{id}/events', { path: { id }, query: { after, cursor, limit: 1000 } }),
    );
    for await (const event of pages) events.push(event);
    return events;
  }

  /** A finished game's review, however long it takes to work out. */
  async review(
    id: string,
    { seat, ...options }: CallOptions & { seat?: number } = {},
  ): Promise<Review> {
    for (;;) {
      const input = { ...options, path: { id }, query: { seat, wait: 20 } };
      const review = await this.get('/v1/games/{id}/review', input);
      if (review.status !== 'pending') return review;
    }
  }

  /** Finished games, in the order in which they finished, fetched as they are reached. */
  async *exports(
    { limit = Infinity, ...query }: NonNullable<Input<'get', '/v1/exports'>['query']> = {},
    options?: CallOptions,
  ): AsyncGenerator<Export> {
    // In parts, so that a lost connection costs only one part, which is retried as any call is.
    for (let left = limit; left > 0; left -= EXPORTS_A_CALL) {
      const part = { ...query, limit: Math.min(left, EXPORTS_A_CALL) };
      const text = await this.get('/v1/exports', { ...options, query: part });
      const lines = text.split('\n').slice(0, -1);
      for (const line of lines) {
        const exported = JSON.parse(line) as Export;
        query.after = exported.game.id;
        yield exported;
      }
      if (lines.length < EXPORTS_A_CALL) return;
    }
  }

  /** Waits in the queue, for as long as it takes, and resolves to the game's id. */
  async queue(body: NewTicket, { signal }: Pick<CallOptions, 'signal'> = {}): Promise<string> {
    signal?.throwIfAborted();
    // Not abortable: cancelling the ticket needs the id from this response.
    let ticket = await this.post('/v1/queue', { body });
    const path = { id: ticket.id };
    try {
      while (ticket.status === 'waiting') {
        ticket = await this.get('/v1/queue/{id}', { path, query: { wait: 30 }, signal });
      }
    } catch (error) {
      if (!signal?.aborted) throw error;
      ticket = await this.delete('/v1/queue/{id}', { path }).catch((refusal: unknown) => {
        if (!isProblem(refusal, 'wrong_status')) throw refusal;
        return this.get('/v1/queue/{id}', { path });
      });
    }
    if (ticket.gameId !== null) return ticket.gameId;
    signal?.throwIfAborted();
    if (ticket.status === 'expired') return this.queue(body, { signal });
    throw new Error('The ticket was taken out of the queue by another call.');
  }

  /** Opens a socket that stays open, reconnecting when needed, until you close it. */
  connect(options: SocketOptions = {}): OutcrySocket {
    return new OutcrySocket({ ...this.settings, ...options });
  }

  private caller<M extends Method>(method: M) {
    return <P extends PathWith<M>>(path: P, ...[input]: Arguments<M, P>) =>
      this.call(method, path, input as AnyInput | undefined) as Promise<Answer<M, P>>;
  }
}

const EXPORTS_A_CALL = 100;

/** A file or a paste adds line ends, spaces or a BOM. `Headers` would quote the token to refuse them. */
const NOT_IN_A_TOKEN = /[^!-~]/g;

/** No prompt has this id, so an action on a Game with no prompt is refused as stale. */
const NO_PROMPT = 'none';

/** Walks a list, fetching each page as it is reached. */
export async function* eachItem<Item>(
  fetchPage: (cursor?: string) => Promise<{ items: Item[]; nextCursor: string | null }>,
): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await fetchPage(cursor);
    yield* items;
    cursor = nextCursor ?? undefined;
  } while (cursor !== undefined);
}

function checkedUrl(url: string): string {
  if (!/^https?:\/\/[^/]/i.test(url)) {
    const given = /outcry_[\w-]{43}/.test(url) ? 'a token' : `"${url}"`;
    throw new TypeError(`The server's URL must begin with http:// or https://, and is ${given}.`);
  }
  return new URL(url).href.replace(/\/+$/, '');
}
