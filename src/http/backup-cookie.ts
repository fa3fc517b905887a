import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { FastifyPluginCallback, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../base/refusal.js';
import { hashOf } from '../common/secrets.js';
import { MAX_INPUT_BYTES, validate } from './input.js';
import { addressOf, ANONYMOUS_RATE, type Limits } from './limits.js';
import { WITHOUT_CORS } from './security-headers.js';

/** The longest that Chrome allows. Each visit starts it again. */
const MAX_AGE_SECONDS = 400 * 24 * 3600;
/** Browsers drop a cookie of over 4,096 bytes, with its name and attributes. */
const MAX_VALUE_LENGTH = 3900;
const PATH = '/browser/backup';

/** Keys and values of the page's localStorage, the one that matters most first. */
const entries = z.array(z.tuple([z.string(), z.string()])).max(10);

/**
 * Keeps a copy of the web client's storage, with its token, in an HttpOnly cookie. Safari deletes
 * what a script stored after a week away, but spares such a cookie. No other route reads cookies.
 */
export const backupCookie: FastifyPluginCallback<{ limits: Limits; publicUrl?: () => string }> = (
  app,
  { limits, publicUrl },
  done,
) => {
  app.put(PATH, WITHOUT_CORS, (request, reply) => {
    limits.spend(ANONYMOUS_RATE, addressOf(request.ip));
    const { backup, seal, secure } = cookiesFor(request, publicUrl?.());
    const value = packed(validate(entries, request.body, 'body'));
    const attributes = `Max-Age=${value ? MAX_AGE_SECONDS : 0}; HttpOnly; SameSite=Lax${secure}`;
    void reply.code(204).header('set-cookie', [
      // With no Path, it goes only to this route's folder, under whatever path a proxy adds.
      `${backup}=${value}; ${attributes}`,
      `${seal}=${hashOf(value)}; ${attributes}; Path=/`,
    ]);
    return reply.send();
  });

  // A POST, as a browser sends no Origin with a GET to its page's own.
  app.post(PATH, WITHOUT_CORS, (request, reply) => {
    const { backup, seal } = cookiesFor(request, publicUrl?.());
    const seals = valuesOf(request, seal);
    const value = valuesOf(request, backup).find((sent) => seals.includes(hashOf(sent)));
    return reply.header('cache-control', 'no-store').send(unpacked(value));
  });
  done();
};

/**
 * The names come from the page's origin and the server's path, which cookies do not tell apart. So
 * each server on a host has its own cookies, and a page of another origin cannot ask for them.
 *
 * A sibling subdomain could plant a backup with a token of its own. It cannot set a `__Host-` cookie,
 * but that goes to every path, so it holds only the backup's hash, as a seal.
 */
function cookiesFor({ headers }: FastifyRequest, publicUrl = 'http://localhost') {
  const { origin = '', 'sec-fetch-site': site = 'same-origin' } = headers;
  if (!/^https?:/.test(origin) || site !== 'same-origin') {
    throw new Refusal('forbidden', "This is only for the server's own web client.");
  }
  const id = hashOf(origin + new URL(publicUrl).pathname).slice(0, 24);
  const isSecure = origin.startsWith('https:');
  return {
    backup: `outcry-${id}`,
    seal: `${isSecure ? '__Host-' : ''}outcry-seal-${id}`,
    secure: isSecure ? '; Secure' : '',
  };
}

/** All of them, where a cookie parser would give only the first, which may be a planted one. */
function valuesOf({ headers }: FastifyRequest, name: string): string[] {
  const cookies = headers.cookie?.split(/; */) ?? [];
  return cookies
    .filter((one) => one.startsWith(`${name}=`))
    .map((one) => one.slice(name.length + 1));
}

/** As many of the entries as fit. */
function packed(all: z.infer<typeof entries>): string {
  if (all.length === 0) return '';
  const value = deflateRawSync(JSON.stringify(all)).toString('base64url');
  return value.length <= MAX_VALUE_LENGTH ? value : packed(all.slice(0, -1));
}

function unpacked(value = ''): z.infer<typeof entries> {
  try {
    const json = inflateRawSync(Buffer.from(value, 'base64url'), {
      maxOutputLength: MAX_INPUT_BYTES,
    });
    return entries.parse(JSON.parse(json.toString()));
  } catch {
    return [];
  }
}
