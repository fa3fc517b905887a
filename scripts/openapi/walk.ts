import { componentName } from '../../src/http/schemas.js';
import type { Schema } from './components.js';
import type { Document } from './document.js';

/** Gives a schema's replacement. `name` says where it is, such as `ForSaleStateMine`. */
export type Rewrite = (schema: Schema, name: string, isComponent: boolean) => Schema;

interface Carrier {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  operationId: string;
  parameters?: { name?: string; schema?: Schema }[];
  requestBody?: Carrier;
  responses: Record<string, Carrier>;
}

/** Rewrites every schema of a document in place, each after the schemas inside it. */
export function rewriteSchemas(document: Document, rewrite: Rewrite): void {
  const visit = (schema: Schema, name: string, isComponent = false): Schema => {
    const copy = { ...schema };
    const inner = (part: unknown, suffix: string) => visit(part as Schema, name + suffix);
    if (schema.properties) {
      copy.properties = Object.fromEntries(
        Object.entries(schema.properties).map(([key, part]) => [key, inner(part, wordsOf(key))]),
      );
    }
    if (schema.items) copy.items = inner(schema.items, 'Item');
    if (typeof schema.additionalProperties === 'object') {
      copy.additionalProperties = inner(schema.additionalProperties, 'Value');
    }
    if (schema.anyOf) copy.anyOf = schema.anyOf.map((member) => inner(member, ''));
    return rewrite(copy, name, isComponent);
  };

  const { schemas, responses } = document.components;
  for (const [name, schema] of Object.entries(schemas)) schemas[name] = visit(schema, name, true);

  const visitContent = ({ content = {} }: Carrier, name: string) => {
    for (const media of Object.values(content)) media.schema &&= visit(media.schema, name);
  };
  for (const [name, response] of Object.entries(responses)) visitContent(response, wordsOf(name));
  const operations = [...Object.values(document.paths), ...Object.values(document.webhooks)];
  for (const operation of operations.flatMap((path) => Object.values(path) as Operation[])) {
    const name = wordsOf(operation.operationId);
    for (const parameter of operation.parameters ?? []) {
      parameter.schema &&= visit(parameter.schema, name + wordsOf(parameter.name ?? ''));
    }
    visitContent(operation.requestBody ?? {}, `${name}Body`);
    // Not `Response`, which generators take for their own wrappers.
    for (const [status, response] of Object.entries(operation.responses)) {
      visitContent(response, `${name}${status.startsWith('2') ? '' : status}Answer`);
    }
  }
}

function wordsOf(key: string): string {
  return componentName(key.replaceAll('_', '-'));
}
