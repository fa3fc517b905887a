import type { BaseLogger } from 'pino';
import type { Database } from '../db/database.js';
import type { ChangeFeed } from '../db/change-feed.js';
import type { Background } from './background.js';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
}

export interface ServiceSettings {
  /** Whether the caps on each player apply. */
  readonly limits: boolean;
  /** Where players reach the server, with no trailing slash. Asked late, as a port may be picked late. */
  publicUrl(): string;
  readonly smtpUrl: string | null;
  readonly mailFrom: string | null;
  readonly webhookAllowPrivate: boolean;
}

/** What every service stands on. */
export interface Context {
  readonly database: Database;
  readonly feed: ChangeFeed;
  readonly clock: Clock;
  readonly log: BaseLogger;
  readonly background: Background;
  readonly settings: ServiceSettings;
}
