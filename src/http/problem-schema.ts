import { z } from 'zod';
import { REFUSAL_CODES } from '../base/refusal.js';
import { openEnum } from './schemas.js';

/** `legal` is the schema of one legal action, which the games define. */
export function problemSchema(legal: z.ZodType) {
  return z
    .object({
      type: z.string(),
      title: z.string(),
      status: z.int(),
      code: openEnum(
        [...REFUSAL_CODES, 'internal'],
        'Stable: branch on this. Treat one that you do not know by its `status`.',
      ),
      detail: z.string().describe('The cause and, where there is one, the fix.'),
      requestId: z.string().describe("Finds the request in the server's log."),
      errors: z
        .array(z.object({ field: z.string(), message: z.string() }).meta({ id: 'FieldError' }))
        .readonly()
        .optional()
        .describe('With `invalid_request`.'),
      legal: z.array(legal).optional().describe('With `illegal_action`: what you may do instead.'),
      scope: z
        .string()
        .optional()
        .describe(
          'With `insufficient_scope`: the one that is needed, or `account` if none will do.',
        ),
      retryAfter: z.int().optional().describe('Seconds to wait, as in the `Retry-After` header.'),
    })
    .meta({ id: 'Problem', description: 'An error, as in RFC 9457.' });
}
