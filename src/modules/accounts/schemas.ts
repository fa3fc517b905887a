import { z } from 'zod';
import { SCOPES } from '../../base/scopes.js';
import {
  id,
  listOf,
  openEnum,
  pathId,
  readableText,
  text,
  time,
  timeZone,
} from '../../http/schemas.js';
import { PLAYER_KINDS } from '../../match/view.js';

const kind = z.enum(PLAYER_KINDS).meta({ id: 'PlayerKind' });

const ID_EXAMPLE = '019b76da-a800-7000-8000-000000000000';
export const CODE_EXAMPLE = '7G2K-M9XD-4QRT-B6WN';
export const TOKEN_EXAMPLE = 'outcry_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx';

export const player = z
  .object({
    id,
    name: z.string(),
    kind,
    deleted: z.literal(true).optional().describe('Only for a player who was erased.'),
  })
  .meta({ id: 'Player', examples: [{ id: ID_EXAMPLE, name: 'north', kind: 'human' }] });

export const playerList = listOf('Player', player);

export const name = readableText(40).describe(
  "In any script. It is trimmed, and must not look like another player's.",
);
const label = readableText(80).describe('To tell the token from your others.');
export const typedSecret = text(250);

export const serverInfo = z
  .object({
    signUp: openEnum(['open', 'invite'], 'With `invite`, signing up takes a `signUpCode`.'),
    hasAdminKey: z.boolean().describe('Whether there is a key that makes a player an admin.'),
    publicView: z
      .boolean()
      .describe('Whether players, games, tournaments and ratings can be seen without a token.'),
  })
  .meta({ id: 'ServerInfo' });

export const account = z
  .object({
    player,
    admin: z.boolean(),
    silenced: z
      .boolean()
      .describe('An admin has stopped this player from chatting, and from naming anything.'),
    timeZone: z.string().nullable().describe('For the times in their mail. Null means UTC.'),
    recoveryKeyCreatedAt: time.nullable().describe('Null without a recovery key.'),
    createdAt: time,
  })
  .meta({ id: 'Account' });

export const playerChanges = z
  .strictObject({ name })
  .meta({ id: 'PlayerChanges', examples: [{ name: 'south' }] });

export const chosenTimeZone = z
  .strictObject({ timeZone })
  .meta({ id: 'ChosenTimeZone', examples: [{ timeZone: 'Europe/Lisbon' }] });

export const newPlayer = z
  .strictObject({
    name,
    kind: kind.optional().describe('`human` by default. Say `bot` for a program, as a courtesy.'),
    label: label.optional(),
    signUpCode: typedSecret.optional().describe('From an admin. A server that is open ignores it.'),
  })
  .meta({ id: 'NewPlayer', examples: [{ name: 'north' }] });

export const signUpCheck = z
  .strictObject({ signUpCode: typedSecret })
  .meta({ id: 'SignUpCheck', examples: [{ signUpCode: CODE_EXAMPLE }] });

const secret = z.string().meta({
  description: 'Send as `Authorization: Bearer <token>`. Only its hash is stored, so keep it.',
  examples: [TOKEN_EXAMPLE],
});

export const signedIn = z.object({ player, token: secret }).meta({ id: 'SignedIn' });
export type SignedIn = z.infer<typeof signedIn>;

export const scope = z.enum(SCOPES).meta({ id: 'Scope' });

export const app = z
  .object({
    clientId: z.string().describe('What it calls itself, which nobody has checked.'),
    origin: z
      .string()
      .nullable()
      .describe(
        "Where the player is sent back to: a site, or a phone app's scheme. Null in the device flow.",
      ),
  })
  .meta({ id: 'App' });

export const token = z
  .object({
    id,
    label: z.string().nullable(),
    scopes: z.array(scope).nullable().describe('Null for a full token.'),
    app: app.nullable().describe('Only for a token that was approved through OAuth.'),
    createdAt: time,
    expiresAt: time.nullable(),
    lastUsedAt: time.nullable().describe('To within 5 minutes. Null if no use is on record.'),
    issuedByAdmin: z.boolean().describe("Whether it came from an admin's sign-in code."),
    current: z.boolean().describe('Whether this request was made with it.'),
  })
  .meta({ id: 'Token' });

export const tokenList = listOf('Token', token);
export const issuedToken = token.extend({ token: secret }).meta({ id: 'IssuedToken' });

export const newToken = z
  .strictObject({
    label: label.optional(),
    scopes: z
      .array(scope)
      .min(1)
      .max(20)
      .optional()
      .describe('All that it may do. Each includes `read`. Left out, it is a full token.'),
    expiresAt: z.iso
      .datetime({
        offset: true,
        error: 'must be a time with its zone, such as 2030-01-08T09:00:00Z',
      })
      .refine(
        (text) => !(Date.parse(text) >= Date.UTC(10_000, 0)),
        'must be before the year 10000 in UTC: for never, leave it out',
      )
      .optional()
      .describe('By default, never.'),
  })
  .meta({ id: 'NewToken', examples: [{ label: 'my bot', scopes: ['play'] }] });
export type NewToken = z.infer<typeof newToken>;

export const tokenChanges = z
  .strictObject({ label })
  .meta({ id: 'TokenChanges', examples: [{ label: 'laptop' }] });

export const ofPlayer = z.object({ id: pathId.describe("The player's id.") });

export const recoveryKey = z
  .object({
    key: z.string().meta({
      description: 'Send it as `code` to sign in. Only its hash is stored, so keep it.',
      examples: [`${CODE_EXAMPLE}-H3VA-8ZPC-1YEF-5JS0`],
    }),
  })
  .meta({ id: 'RecoveryKey' });

export const signInCode = z
  .object({
    code: z
      .string()
      .meta({ description: 'To type on the other device.', examples: [CODE_EXAMPLE] }),
    url: z.string().describe('Opens the web client, which offers to sign in with the code.'),
    expiresAt: time,
  })
  .meta({ id: 'SignInCode' });
export type SignInCode = z.infer<typeof signInCode>;

export const signIn = z
  .strictObject({
    code: text(100).describe(
      'A sign-in code or a recovery key. Case, spaces and dashes do not matter.',
    ),
    label: newToken.shape.label,
  })
  .meta({ id: 'SignIn', examples: [{ code: CODE_EXAMPLE, label: 'phone' }] });
