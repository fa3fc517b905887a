import { isIP } from 'node:net';
import { LRUCache } from 'lru-cache';
import { generateVAPIDKeys, getVapidHeaders, type VapidKeys } from 'web-push';
import type { Context } from '../../../common/context.js';
import { findOrInsertKeys } from '../queries/vapid-keys.js';

/** A JWT lasts 12 hours. Signing one for each notice would cost more than sending it. */
const JWT_REUSED_MS = 3 * 3600 * 1000;
const PRIVATE_NAME =
  /^[^.]*$|\.(localhost|local|localdomain|internal|lan|home|corp|arpa|invalid|test|example)$/;
const PLACEHOLDER_SUBJECT = 'mailto:outcry@example.com';

/** How the server proves itself to push services (RFC 8292). */
export class Vapid {
  private stored: VapidKeys | undefined;
  /** By push service. */
  private readonly authorizations = new LRUCache<string, string>({ max: 100, ttl: JWT_REUSED_MS });

  constructor(private readonly context: Context) {}

  async publicKey(): Promise<{ publicKey: string }> {
    return { publicKey: (await this.keys()).publicKey };
  }

  async authorizationFor({ origin }: URL): Promise<string> {
    const reused = this.authorizations.get(origin);
    if (reused !== undefined) return reused;
    const { publicKey, privateKey } = await this.keys();
    const subject = subjectFor(this.context.settings.publicUrl());
    const { Authorization } = getVapidHeaders(origin, subject, publicKey, privateKey, 'aes128gcm');
    this.authorizations.set(origin, Authorization);
    return Authorization;
  }

  /** Made on first use, not at start-up, as a backup is restored only into an empty database. */
  private async keys(): Promise<VapidKeys> {
    this.stored ??= await findOrInsertKeys(this.context.database.queries, generateVAPIDKeys());
    return this.stored;
  }
}

/** Whom a push service may contact. Apple's refuses all notices if this is not at a public name. */
export function subjectFor(publicUrl: string): string {
  const host = new URL(publicUrl).hostname.replace(/\.$/, '');
  return isIP(host) || PRIVATE_NAME.test(host) ? PLACEHOLDER_SUBJECT : `https://${host}`;
}
