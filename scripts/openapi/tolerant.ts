import { refTo, type Schema } from './components.js';
import type { Document } from './document.js';

const NOTE = `This is the tolerant form of \`/openapi.yaml\`, for generating validators. Its responses also allow
what a later version may add: types, enum values and wider bounds. TypeScript cannot narrow its unions by \`type\`.`;

const BOUNDS = [
  'minimum',
  'maximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'pattern',
];

/** The same API, as a client that may meet a later server has to read it. */
export function tolerant(document: Document): Document {
  const schemas = structuredClone(document.components.schemas);
  for (const [name, schema] of Object.entries(schemas)) {
    loosen(schema);
    // A later game may give any of these fields another shape.
    if ('x-shapes' in schema) {
      const { type, description } = schema;
      schemas[name] = { type, description, additionalProperties: true };
    }
  }
  for (const [name, { description, ...known }] of Object.entries(schemas)) {
    const unknown = schemas[`Unknown${name}`];
    if (!unknown) continue;
    // Validators want a constant for each member of a discriminated union, so the rest stand beside it.
    schemas[name] = { description, anyOf: [refTo(`Known${name}`), refTo(`Unknown${name}`)] };
    schemas[`Known${name}`] = known;
    // Else a known type could be read as an unknown one, which has fewer fields.
    const types = Object.keys((known.discriminator as { mapping: object }).mapping);
    const type = { type: 'string' as const, pattern: `^(?!(?:${types.join('|')})$)` };
    unknown.properties = { ...unknown.properties, type };
    unknown.additionalProperties = true;
  }
  return {
    ...document,
    info: { ...document.info, description: `${NOTE}\n\n${document.info.description}` },
    components: { ...document.components, schemas },
  };
}

function loosen(schema: Schema): void {
  const isRequest = schema.additionalProperties === false;
  if (isRequest) return;
  if (schema.enum) schema['x-extensible-enum'] = schema.enum;
  for (const keyword of ['enum', ...BOUNDS]) Reflect.deleteProperty(schema, keyword);

  const { properties = {}, anyOf = [], items, additionalProperties } = schema;
  const parts = [...Object.values(properties), ...anyOf, items, additionalProperties].flat();
  for (const part of parts) if (typeof part === 'object') loosen(part);
}
