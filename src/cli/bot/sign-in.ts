import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { isProblem, newKey, Outcry, signInByDevice, type Player } from '../../client/index.js';
import { hashOf } from '../../common/secrets.js';
import { UserError } from '../user-error.js';
import { spareTokenFile, tokenIn } from './token-file.js';

export interface Identity {
  readonly url?: string;
  readonly tokenFile?: string;
  /** That of OUTCRY_TOKEN. */
  readonly token?: string;
  readonly signIn?: boolean;
  readonly name?: string;
  readonly signUpCode?: string;
}

export interface SignedIn {
  readonly client: Outcry;
  readonly me: Player;
}

export function urlOption(): Option {
  return new Option('--url <url>', 'the server (default: http://127.0.0.1:3000)').env('OUTCRY_URL');
}

export function signUpCodeOption(): Option {
  return new Option('--sign-up-code <code>', 'for a server that needs one').env(
    'OUTCRY_SIGN_UP_CODE',
  );
}

/** Where a token will be read from, if there is no need to sign up or in. */
export function tokenSource({ tokenFile, signIn, token }: Identity): string | null {
  if (tokenFile !== undefined) return existsSync(tokenFile) ? tokenFile : null;
  return token && !signIn ? 'OUTCRY_TOKEN' : null;
}

/** As the player of the token file, or one who approves, or that of the token, or else as a new one. */
export async function signIn(identity: Identity): Promise<SignedIn> {
  // A wrong address should fail at once. Later, a server that is down is waited for.
  const server = serverAt(identity.url);
  const token = await tokenOf(server, identity);
  const me = await server
    .withToken(token)
    .get('/v1/me')
    .catch((error: unknown) => {
      if (!isProblem(error, 'unauthenticated')) throw error;
      const source = identity.tokenFile ?? 'OUTCRY_TOKEN';
      throw new UserError(`${server.url} does not know the token in ${source}. ${error.message}`);
    });
  return { client: new Outcry({ url: server.url, token, retries: Infinity }), me };
}

function serverAt(url: string | undefined): Outcry {
  try {
    return new Outcry({ url: url === '' ? undefined : url, retries: 2 });
  } catch (error) {
    throw error instanceof TypeError ? new UserError(error.message) : error;
  }
}

async function tokenOf(server: Outcry, identity: Identity): Promise<string> {
  const { tokenFile, token, name, signUpCode } = identity;
  if (identity.signIn)
    return tokenIn(tokenFile ?? (await spareTokenFile()), () => approved(server));
  const signUpWith = (secret: string) => signUp(server, identity, secret);
  if (tokenFile !== undefined) return tokenIn(tokenFile, signUpWith);
  if (token) return token;
  // A name or a code cannot be used again, so the token that it buys is not thrown away.
  return name || signUpCode ? tokenIn(await spareTokenFile(), signUpWith) : signUpWith(newKey());
}

async function approved(server: Outcry): Promise<string> {
  const { token = '' } = await signInByDevice(server, {
    app: 'outcry bot',
    scopes: ['play'],
    onCode: ({ code, link }) => console.error(`To approve the code ${code}, open ${link}`),
  });
  return token;
}

async function signUp(
  server: Outcry,
  { name, signUpCode }: Identity,
  secret: string,
): Promise<string> {
  // So that a server at a mistyped URL learns no key that works at the right one.
  const idempotencyKey = hashOf(`${secret} ${server.url}`);
  const body = {
    name: name ?? `bot-${hashOf(secret).slice(0, 8)}`,
    signUpCode,
    kind: 'bot',
  } as const;
  return (await server.post('/v1/players', { body, idempotencyKey })).token;
}
