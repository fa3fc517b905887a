import { z } from 'zod';
import { text, time } from '../../http/schemas.js';
import { emailAddress } from '../notices/schemas.js';
import { newToken } from './schemas.js';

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

export const recoveryRequest = z
  .strictObject({ address: emailAddress })
  .meta({ id: 'RecoveryRequest', examples: [{ address: 'north@example.com' }] });
