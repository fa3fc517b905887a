import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { parse } from 'yaml';
import { PROBLEM_TYPE } from '../../src/http/problems.js';

export const spec = parse(readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8'));

const PATHS = Object.keys(spec.paths).map((name) => ({
  name,
  pattern: new RegExp(`^${name.replace(/\{\w+\}/g, '[^/]+')}$`),
}));

const ajv = new Ajv2020({ strict: false, inlineRefs: false, discriminator: true });
addFormats(ajv);
ajv.addSchema({ components: { schemas: closed(spec.components.schemas) } }, 'spec');

/** The spec lets responses grow. Ours must hold only what it names, so a stray field fails a test. */
function closed(schema) {
  if (Array.isArray(schema)) return schema.map(closed);
  if (typeof schema !== 'object' || schema === null) return schema;
  const copy = Object.fromEntries(
    Object.entries(schema).map(([key, value]) => [key, closed(value)]),
  );
  if (schema.type === 'object' && schema.properties) copy.additionalProperties ??= false;
  if (schema.discriminator) {
    return { ...copy, type: 'object', discriminator: { propertyName: 'type' } };
  }
  return copy;
}

export function assertMatches(component: string, value: unknown) {
  const validate = ajv.getSchema(`spec#/components/schemas/${component}`);
  if (!validate) throw new Error(`openapi.yaml has no ${component}`);
  if (validate(value)) return;
  throw new Error(
    `Not a ${component}: ${JSON.stringify(validate.errors)}\n${JSON.stringify(value).slice(0, 2000)}`,
  );
}

export function operationAt(method: string, url: string) {
  const operationOf = ({ name }) => spec.paths[name][method.toLowerCase()];
  return PATHS.filter(({ pattern }) => pattern.test(url.split('?')[0]))
    .map(operationOf)
    .find(Boolean);
}

/** Fails unless openapi.yaml documents this answer: its status, its problem code and its body. */
export function assertDocumented(method: string, url: string, status: number, body) {
  const operation = operationAt(method, url);
  if (!operation) {
    if (url.startsWith('/v1/')) assertMatches('Problem', body);
    return;
  }

  const response = operation.responses[status];
  const problems = spec.components.responses[response?.$ref?.split('/').at(-1)];
  if (!response || (problems && !(body.code in problems.content[PROBLEM_TYPE].examples))) {
    throw new Error(`${operation.operationId} does not document ${status} ${JSON.stringify(body)}`);
  }
  const component = response.$ref ? 'Problem' : response.content?.['application/json']?.schema.$ref;
  if (component) assertMatches(component.split('/').at(-1), body);
}
