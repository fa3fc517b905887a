import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { ROUTES } from '../../src/api.js';
import { takesKey } from '../../src/http/route.js';
import { refTo } from './components.js';

/** The source of src/client/schema.ts. */
export async function clientTypes(document: object): Promise<string> {
  const types = await openapiTS(withClosedUnions(document), {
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

/** A member whose `type` is any string would stop TypeScript from narrowing by `type`. */
function withClosedUnions(document: object): OpenAPI3 {
  const copy = JSON.parse(JSON.stringify(document)) as OpenAPI3;
  const schemas = copy.components?.schemas ?? {};
  for (const name of Object.keys(schemas)) {
    if (`Known${name}` in schemas) {
      Object.assign(schemas, { [name]: refTo(`Known${name}`) });
      Reflect.deleteProperty(schemas, `Unknown${name}`);
    }
  }
  return copy;
}
