import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';

// The shapes that make a generated client lose a field, or give it a class with no name.

const read = (file) => parse(readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8'));

/** Every object in a document, other than its examples, with its path. */
function partsOf(value, path = ''): [string, unknown][] {
  if (typeof value !== 'object' || value === null || /\/examples?$/.test(path)) return [];
  const inner = Object.entries(value).flatMap(([key, part]) => partsOf(part, `${path}/${key}`));
  return [[path, value], ...inner];
}

const pathsWhere = (document, isAtFault) =>
  partsOf(document).flatMap(([path, part]) => (isAtFault(part, path) ? path : []));

const membersOf = (schema) => schema.oneOf ?? schema.anyOf;

/** The unions of which one value could fit two members. */
function ambiguousUnions(document) {
  const resolved = (schema) =>
    document.components.schemas[schema.$ref?.split('/').at(-1)] ?? schema;
  const leavesOf = (schema) => membersOf(resolved(schema))?.flatMap(leavesOf) ?? [resolved(schema)];
  const typesOf = ({ type }) => [type].flat().map((one) => (one === 'integer' ? 'number' : one));
  const tagOf = ({ required, properties }) => (required?.includes('type') ? properties.type : {});
  const refuses = (tag, value) =>
    value !== undefined &&
    ('const' in tag ? tag.const !== value : !new RegExp(tag.pattern ?? '').test(value));
  const areDisjoint = (a, b) =>
    (a.type && b.type && !typesOf(a).some((type) => typesOf(b).includes(type))) ||
    refuses(tagOf(a), tagOf(b).const) ||
    refuses(tagOf(b), tagOf(a).const);

  return pathsWhere(document, (part) => {
    const leaves = membersOf(part)?.flatMap(leavesOf) ?? [];
    return leaves.some((a, index) => leaves.slice(index + 1).some((b) => !areDisjoint(a, b)));
  });
}

const tagged = (type) => ({ type: 'object', required: ['type'], properties: { type } });

test.each([
  ['objects with no tag', { type: 'object', required: ['a'] }, { type: 'object' }],
  ['the same tag', tagged({ const: 'a' }), tagged({ const: 'a' })],
  ['a tag, and any tag', tagged({ const: 'a' }), tagged({ type: 'string' })],
  ['an optional tag', tagged({ const: 'a' }), { ...tagged({ const: 'b' }), required: [] }],
  ['two kinds of number', { type: 'integer' }, { anyOf: [{ type: 'number' }] }],
  ['anything', { type: 'string' }, {}],
])('a union is ambiguous with %s', (_name, ...anyOf) => {
  const document = { components: { schemas: { Union: { anyOf } } } };
  expect(ambiguousUnions(document)).toEqual(['/components/schemas/Union']);
});

describe.each(['openapi.yaml', 'openapi-tolerant.yaml', 'asyncapi.yaml'])('%s', (file) => {
  const document = read(file);

  test('has no ambiguous union', () => {
    expect(ambiguousUnions(document)).toEqual([]);
  });

  test('has null as a member of a union only where the other is a union too', () => {
    const hasNull = (part) => membersOf(part)?.some(({ type }) => type === 'null');
    const allowed = '/components/schemas/WebhookNoticeData/properties/game';
    expect(pathsWhere(document, (part, path) => hasNull(part) && path !== allowed)).toEqual([]);
  });

  test('names every object and enum', () => {
    const isClass = (part) => [part.type].flat().includes('object') || Array.isArray(part.enum);
    const isExempt = (path) => /^\/components\/schemas\/\w+$|\/bindings\//.test(path);
    expect(pathsWhere(document, (part, path) => isClass(part) && !isExempt(path))).toEqual([]);
  });
});
