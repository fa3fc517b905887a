import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isProblem, newKey } from '../../client/index.js';
import { decodeText } from '../text.js';
import { UserError } from '../user-error.js';

/** Until the token has come, the file holds the secret with which a later run repeats the sign-up. */
const UNFINISHED = 'signing up with ';
const REFUSED = ['invalid_request', 'forbidden', 'name_taken', 'access_denied', 'expired_token'];
const PRIVATE = { mode: 0o600, flag: 'wx', flush: true };

/** The token in a file. If there is none yet, it signs up or in, and keeps the token there. */
export async function tokenIn(
  file: string,
  signUp: (secret: string) => Promise<string>,
): Promise<string> {
  if (/^outcry_[\w-]{43}$/.test(file.trim())) {
    throw new UserError("--token-file takes a file's name. Put the token itself in OUTCRY_TOKEN.");
  }
  const refuse = (error: unknown): never => {
    throw new UserError(`--token-file cannot use ${file}. ${String(error)}`);
  };
  const isNew = !existsSync(file);
  if (isNew) await writeFile(file, `${UNFINISHED}${newKey()}\n`, PRIVATE).catch(refuse);
  const text = decodeText(await readFile(file).catch(refuse)).trim();
  if (text === '') throw new UserError(`${file} is empty: delete it to sign up afresh.`);
  if (!text.startsWith(UNFINISHED)) return text;

  const token = await signUp(text.slice(UNFINISHED.length)).catch(async (error: unknown) => {
    if (isNew && isProblem(error, ...REFUSED)) await rm(file);
    throw error;
  });
  const draft = `${file}.${newKey()}`;
  await writeFile(draft, `${token}\n`, PRIVATE).catch(refuse);
  await rename(draft, file).catch(refuse);
  return token;
}

/** For a sign-up or sign-in that was given no --token-file. */
export async function spareTokenFile(): Promise<string> {
  const folder = join(homedir(), '.outcry');
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new UserError(
      `Give --token-file, as the token cannot be kept in ${folder}. ${String(error)}`,
    );
  });
  const file = join(folder, `${newKey().slice(0, 12)}.token`);
  console.error(`To be this player again, add: --token-file ${file}`);
  return file;
}
