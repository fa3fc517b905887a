import { randomUUID } from 'node:crypto';
import supertest from 'supertest';
import { TestSocket } from './socket.js';
import { assertDocumented, assertMatches } from './spec.js';

type Headers = Record<string, string>;

/** A client of one server, signed in or not. Every answer it gets is checked against openapi.yaml. */
export class Api {
  constructor(
    readonly url: string,
    readonly token?: string,
    readonly id?: string,
    readonly name?: string,
  ) {}

  async signUp(name = `player-${randomUUID().slice(0, 13)}`, signUpCode?: string) {
    const { player, token } = await this.ok('POST', '/v1/players', { name, signUpCode });
    return new Api(this.url, token, player.id, player.name);
  }

  signUpMany(count: number) {
    return Promise.all(Array.from({ length: count }, () => this.signUp()));
  }

  /** The same player, with a new token on these terms. */
  async withToken(terms: object) {
    const { token, id } = await this.ok('POST', '/v1/me/tokens', terms);
    return Object.assign(new Api(this.url, token, this.id, this.name), { tokenId: id });
  }

  /** The same player, through another node. */
  at(url: string) {
    return new Api(url, this.token, this.id, this.name);
  }

  /** A string or Buffer body is sent as it is. */
  async send(method: string, path: string, body?: string | object, headers: Headers = {}) {
    const request = supertest(this.url)[method.toLowerCase()](path);
    if (this.token) request.set('authorization', `Bearer ${this.token}`);
    const response = await request.set(headers).send(body);
    if (response.headers['preference-applied']) assertMatches('Acted', response.body);
    else assertDocumented(method, path, response.status, response.body);
    return response;
  }

  get(path: string, headers?: Headers) {
    return this.send('GET', path, undefined, headers);
  }

  post(path: string, body?: string | object, headers?: Headers) {
    return this.send('POST', path, body, headers);
  }

  /** The body of an answer that must be a success. */
  async ok(method: string, path: string, body?: object, headers?: Headers) {
    const response = await this.send(method, path, body, headers);
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${response.text}`);
    return response.body;
  }

  read(path: string) {
    return this.ok('GET', path);
  }

  socket() {
    return TestSocket.open(this.url, this.token);
  }
}

/** A refusal's problem code, or a success's status. */
export async function codeOf(answer: ReturnType<Api['send']>) {
  const { ok, status, body } = await answer;
  return ok ? status : body.code;
}
