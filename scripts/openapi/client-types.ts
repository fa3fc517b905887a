import openapiTS, { astToString } from 'openapi-typescript';
import { ROUTES } from '../../src/api.js';
import { takesKey, type Operation } from '../../src/http/route.js';

/** The source of src/client/schema.ts. */
export async function clientTypes(document: object): Promise<string> {
  const types = await openapiTS(JSON.stringify(document), {
    // A field with a default may be left out of a request.
    defaultNonNullable: false,
    // Each schema is also exported by its own name.
    rootTypes: true,
    rootTypesNoSchemaPrefix: true,
    rootTypesKeepCasing: true,
    silent: true,
  });
  const pathsWhere = (test: (route: Operation) => unknown) => {
    const paths = ROUTES.filter(test).map(({ path }) => path.replace(/:(\w+)/g, '{$1}'));
    return JSON.stringify(paths, null, 4);
  };
  return `${astToString(types)}
/** Where a POST takes an Idempotency-Key, and so is safe to repeat. */
export const KEYED_PATHS: readonly string[] = ${pathsWhere(takesKey)};

/** Those of them where the key is the only way to a token whose answer was lost. */
export const SECRET_KEY_PATHS: readonly string[] = ${pathsWhere(({ secretKey }) => secretKey)};
`;
}
