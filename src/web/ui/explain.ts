import { counted } from '../../base/words.js';
import { ConnectionError, isProblem, type ProblemError, type Schemas } from '../../client/index.js';

// The server words its refusals for programmers. This file words them for players.

const TOO_LATE = 'Too late: the game had moved on, so nothing was played.';
const GONE = 'That is no longer there. Reload the page to see what has changed.';
const UNKNOWN = 'That could not be done. Reload the page and try again.';

const BY_CODE: Partial<Record<string, string>> = {
  stale_prompt: TOO_LATE,
  not_your_turn: TOO_LATE,
  unauthenticated: 'This device is not signed in. Sign in and try again.',
  suspended: 'An admin has suspended this account.',
  name_taken: 'Another player has that name, or one that looks just like it.',
  too_large: 'That is too long to send. Shorten it and try again.',
  unavailable: 'The server is busy, and may not have done that. Check, and try again shortly.',
  internal: 'Something went wrong on the server. Try again shortly.',
  unexpected_response: 'The server cannot be reached. Try again shortly.',
};

/** A route, a quoted or camelCase field, a setting, or one of the API's own nouns. */
const API_TALK =
  /\/v1\/|`|\b[a-z]+[A-Z]\w*|\b[A-Z]+_[A-Z]+|\b(?:ids?|tokens?|idempotency|route|path|JSON)\b/;

const SUBJECTS: Partial<Record<string, string>> = {
  name: 'A name',
  label: 'A name',
  text: 'A message',
  address: 'The address',
  url: 'The address',
  quietHours: 'Quiet hours',
  until: 'The end of a pause',
};

export function explain(error: unknown): string {
  if (error instanceof ConnectionError) return 'The server cannot be reached. Try again shortly.';
  if (!isProblem(error)) return error instanceof Error ? error.message : String(error);
  const faults = error.problem.errors ?? [];
  if (faults.length > 0) return [...new Set(faults.map((one) => explainField(one)))].join(' ');
  return BY_CODE[error.code] ?? plainDetail(error);
}

function plainDetail({ code, message }: ProblemError): string {
  const detail = message
    .replace(/\b(\d+) s\b/, (_, seconds: string) => waitOf(Number(seconds)))
    .replace(/tokens(, .*: )revoke one/, 'devices and apps$1remove one in Settings');
  if (!API_TALK.test(detail)) return detail;
  return code === 'not_found' ? GONE : UNKNOWN;
}

function waitOf(seconds: number): string {
  if (seconds < 120) return counted(seconds, 'second');
  if (seconds < 7200) return counted(Math.ceil(seconds / 60), 'minute');
  return counted(Math.ceil(seconds / 3600), 'hour');
}

/** `typed` is what the field holds, where that is known. */
export function explainField({ field, message }: Schemas['FieldError'], typed?: string): string {
  if (field.startsWith('options.catalogue')) return explainSets(message);
  if (field === 'discordUserId') return 'A Discord user id is a number of 17 to 20 digits.';
  if (field.startsWith('invitees.'))
    return 'One of those players has left the server: remove them.';
  if (typed?.trim() === '' || message === 'is required') return 'Fill this in first.';

  const most = /(\d+) characters long/.exec(message)?.[1];
  if (most) return `That is too long: use ${most} characters at most.`;
  if (/control characters|surrogate/.test(message)) {
    return 'That holds a hidden character that cannot be shown. Try typing it out.';
  }
  if (message.includes('api/webhooks')) {
    return "That is not a Discord webhook's address. Use Copy Webhook URL in Discord.";
  }
  if (API_TALK.test(message)) return 'That was not accepted. Check it and try again.';
  if (/^\p{Lu}/u.test(message)) return message.replace(/\.?$/, '.');
  const subject = message.startsWith('must') ? SUBJECTS[field] : undefined;
  return `${subject ?? 'That'} ${message}.`;
}

/** The sets' editor checks each field itself, which leaves the refusals that depend on the seats. */
function explainSets(message: string): string {
  return message
    .replace(
      /^The catalogue has (\d+) cards(.*): add.*/,
      'The sets have $1 pieces$2: add pieces, or choose fewer seats or Buyer cards.',
    )
    .replace('rainbowDeal', 'Tournament rules');
}

/** Whether a link leads nowhere. An id that was cut short is refused as malformed. */
export function isDeadLink(error: unknown): boolean {
  return isProblem(error, 'not_found', 'invalid_request');
}
