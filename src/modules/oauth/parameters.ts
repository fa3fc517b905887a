import { z } from 'zod';
import { invalidField } from '../../base/refusal.js';
import { SCOPES, withRead } from '../../base/scopes.js';
import { validate } from '../../http/input.js';
import { readableText, text } from '../../http/schemas.js';
import { faultInRedirect } from './redirect-uri.js';

export const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code';

const client_id = readableText(100);
const secret = text(250);

const scope = z
  .string()
  .default('read')
  .transform((names) => names.split(' ').filter(Boolean))
  .refine((names) => names.every((name) => SCOPES.some((known) => known === name)), {
    error: `must be any of ${SCOPES.join(', ')}, with spaces between`,
  })
  .transform(withRead);

/** Enough to send an error back to an app. */
export const returnAddress = z.object({
  redirect_uri: z
    .string()
    .max(2000, { abort: true })
    .superRefine((uri, context) => {
      const fault = faultInRedirect(uri);
      if (fault) context.addIssue(fault);
    }),
  state: text(2000).optional(),
});

export const authorization = returnAddress.extend({
  response_type: z.literal('code'),
  client_id,
  scope,
  code_challenge: z
    .string()
    .regex(/^[\w-]{43}$/, 'must be a SHA-256 in base64url, with no padding'),
  code_challenge_method: z.literal('S256'),
});
export type Authorization = z.output<typeof authorization>;

export const deviceAuthorization = z.object({ client_id, scope });
export type DeviceAuthorization = z.output<typeof deviceAuthorization>;

const knownGrant = z.discriminatedUnion('grant_type', [
  z.object({
    grant_type: z.literal('authorization_code'),
    client_id,
    code: secret,
    redirect_uri: z.string(),
    code_verifier: z
      .string()
      .regex(/^[\w.~-]{43,128}$/, 'must be 43 to 128 letters, digits or -._~'),
  }),
  z.object({ grant_type: z.literal(DEVICE_GRANT), client_id, device_code: secret }),
]);
/** A missing `grant_type` is not the same error as an unknown one. */
export const grant = z
  .looseObject({ grant_type: z.string() })
  .transform((form): unknown => form)
  .pipe(knownGrant);
export type Grant = z.output<typeof grant>;

export const revocation = z.object({ token: z.string().trim() });

/** By RFC 6749, an empty parameter is absent, an unknown one is ignored, and none may repeat. */
export function readForm<Output>(schema: z.ZodType<Output>, form: string): Output {
  if (form.startsWith('{')) throw invalidField('body', 'must be a form, and not JSON');
  const parameters = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(form)) {
    if (parameters.has(name)) throw invalidField(name.slice(0, 100), 'must be sent only once');
    if (value !== '') parameters.set(name, value);
  }
  return validate(schema, Object.fromEntries(parameters), 'body');
}
