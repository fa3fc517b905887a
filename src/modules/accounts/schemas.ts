import { z } from 'zod';
import { id, listOf, pathId, readableText, text, time } from '../../http/schemas.js';
import { PLAYER_KINDS } from '../../match/view.js';

const kind = z.enum(PLAYER_KINDS).meta({ id: 'PlayerKind' });

const ID_EXAMPLE = '019b76da-a800-7000-8000-000000000000';
export const TOKEN_EXAMPLE = 'outcry_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx';

export const player = z
  .object({ id, name: z.string(), kind })
  .meta({ id: 'Player', examples: [{ id: ID_EXAMPLE, name: 'north', kind: 'human' }] });

export const newPlayer = z
  .strictObject({
    name: readableText(40).describe(
      'In any script. It is trimmed, and must be unique ignoring case and Unicode form.',
    ),
    kind: kind.optional().describe('`human` by default. Say `bot` for a program, as a courtesy.'),
  })
  .meta({ id: 'NewPlayer', examples: [{ name: 'north' }] });

const secret = z.string().meta({
  description: 'Send as `Authorization: Bearer <token>`. Only its hash is stored, so keep it.',
  examples: [TOKEN_EXAMPLE],
});

export const signedIn = z.object({ player, token: secret }).meta({ id: 'SignedIn' });

const token = z
  .object({
    id,
    label: z.string().nullable(),
    createdAt: time,
    current: z.boolean().describe('Whether this request was made with it.'),
  })
  .meta({ id: 'Token' });

export const tokenList = listOf('Token', token);
export const issuedToken = token.extend({ token: secret }).meta({ id: 'IssuedToken' });

export const newToken = z
  .strictObject({ label: readableText(80).optional().describe('To tell it from your others.') })
  .meta({ id: 'NewToken', examples: [{ label: 'laptop' }] });

export const ofPlayer = z.object({ id: pathId.describe("The player's id.") });

const CODE_EXAMPLE = '7G2K-M9XD-4QRT-B6WN';

export const signInCode = z
  .object({
    code: z
      .string()
      .meta({ description: 'To type on the other device.', examples: [CODE_EXAMPLE] }),
    url: z.string().describe('Opens the web client and signs in with the code.'),
    expiresAt: time,
  })
  .meta({ id: 'SignInCode' });

export const signIn = z
  .strictObject({
    code: text(100).describe('Case, spaces and dashes do not matter.'),
    label: newToken.shape.label,
  })
  .meta({ id: 'SignIn', examples: [{ code: CODE_EXAMPLE, label: 'phone' }] });
