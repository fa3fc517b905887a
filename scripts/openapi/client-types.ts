import openapiTS, { astToString } from 'openapi-typescript';
import { ROUTES } from '../../src/api.js';
import { takesKey } from '../../src/http/route.js';

/** The source of src/client/schema.ts. */
export async function clientTypes(document: object): Promise<string> {
  const types = await openapiTS(JSON.stringify(document), {
    // A field with a default may be left out of a request.
    defaultNonNullable: false,
    silent: true,
  });
  const keyedPaths = ROUTES.filter(takesKey).map(({ path }) => path.replace(/:(\w+)/g, '{$1}'));
  return `${astToString(types)}
/** Where a POST takes an Idempotency-Key, and so is safe to repeat. */
export const KEYED_PATHS: readonly string[] = ${JSON.stringify(keyedPaths, null, 4)};
`;
}
