import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, readFile, rm } from 'node:fs/promises';
import { isProblem, Outcry, type Player } from '../../client/index.js';
import { decodeText } from '../text.js';
import { UserError } from '../user-error.js';

export interface Identity {
  readonly url?: string;
  readonly tokenFile?: string;
  readonly name?: string;
  readonly signUpCode?: string;
}

/** As the player of the token file, or of OUTCRY_TOKEN, or else as a new one. */
export async function signIn(identity: Identity): Promise<{ client: Outcry; me: Player }> {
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
  const { tokenFile } = identity;
  if (tokenFile === undefined) {
    const given = process.env.OUTCRY_TOKEN?.trim() ?? '';
    return given === '' ? signUp(server, identity) : given;
  }
  if (/^outcry_[\w-]{43}$/.test(tokenFile.trim())) {
    throw new UserError("--token-file takes a file's name. Put the token itself in OUTCRY_TOKEN.");
  }
  const refuse = (error: unknown): never => {
    throw new UserError(`--token-file cannot use ${tokenFile}. ${String(error)}`);
  };
  if (existsSync(tokenFile)) {
    const token = decodeText(await readFile(tokenFile).catch(refuse)).trim();
    if (token === '') throw new UserError(`${tokenFile} is empty: delete it to sign up afresh.`);
    return token;
  }

  // Opened first, so that no player is made whose token cannot be kept.
  const file = await open(tokenFile, 'wx', 0o600).catch(refuse);
  try {
    const token = await signUp(server, identity);
    await file.writeFile(`${token}\n`);
    return token;
  } catch (error) {
    await rm(tokenFile);
    throw error;
  } finally {
    await file.close();
  }
}

async function signUp(server: Outcry, { name, signUpCode }: Identity): Promise<string> {
  const body = { name: name ?? `bot-${randomBytes(4).toString('hex')}`, signUpCode };
  return (await server.post('/v1/players', { body: { ...body, kind: 'bot' } })).token;
}
