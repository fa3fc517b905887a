import { componentName } from '../../src/http/schemas.js';
import { SOCKET_PATH } from '../../src/http/socket/serve-socket.js';
import { nameIn, refTo, type Schema, type Schemas } from './components.js';
import type { Document } from './document.js';
import { SOCKET } from './other-paths.js';

/** The socket in AsyncAPI 3, with the OpenAPI document's schemas under the same names. */
export function asyncApiOf({ info, components: { schemas } }: Document): object {
  const namesIn = (union: string) => (schemas[union]?.oneOf ?? []).map(nameIn);
  const [fromClient, fromServer] = [namesIn('ClientMessage'), namesIn('ServerMessage')];
  const names = [...fromClient, ...fromServer];
  const byName = (entry: (name: string) => object) =>
    Object.fromEntries(names.map((name) => [name, entry(name)]));
  const operation = (action: string, summary: string, messages: string[]) => ({
    action,
    summary,
    channel: { $ref: '#/channels/socket' },
    messages: messages.map((name) => ({ $ref: `#/channels/socket/messages/${name}` })),
  });

  return {
    asyncapi: '3.0.0',
    info: {
      title: "Outcry's socket",
      version: info.version,
      description: `${SOCKET}\nLater versions add messages, events and fields: ignore those that you do not know.\n`,
      license: { name: info.license.name },
    },
    defaultContentType: 'application/json',
    servers: { outcry: { host: '127.0.0.1:3000', protocol: 'ws' } },
    channels: {
      socket: {
        address: SOCKET_PATH,
        messages: byName((name) => ({ $ref: `#/components/messages/${name}` })),
        bindings: { ws: { method: 'GET', headers: HEADERS } },
      },
    },
    // An action is the server's own, as AsyncAPI describes the application and not its clients.
    operations: {
      receiveClientMessage: operation('receive', 'What a client sends', fromClient),
      sendServerMessage: operation('send', 'What the server sends', fromServer),
    },
    components: {
      messages: byName((name) => messageOf(name, schemas[name] ?? {})),
      schemas: inAsyncApiDialect(reachedFrom(['ClientMessage', 'ServerMessage'], schemas)),
    },
  };
}

const HEADERS = {
  type: 'object',
  properties: { Authorization: { type: 'string', description: '`Bearer <token>`, to sign in.' } },
};

function messageOf(name: string, { description, examples = [] }: Schema): object {
  return {
    name,
    summary: description,
    payload: refTo(name),
    ...(examples.length > 0 && { examples: examples.map((payload) => ({ payload })) }),
  };
}

function reachedFrom(roots: string[], schemas: Schemas): Schemas {
  const names = new Set(roots);
  for (const name of names) {
    JSON.stringify(schemas[name], (key, value: unknown) => {
      if (key === '$ref' && typeof value === 'string') names.add(nameIn({ $ref: value }));
      return value;
    });
  }
  return Object.fromEntries(Object.entries(schemas).filter(([name]) => names.has(name)));
}

function inAsyncApiDialect(schemas: Schemas): Schemas {
  const entries = Object.entries(schemas).map(([name, schema]) => {
    const copy = structuredClone(schema);
    // There a discriminator is only the name of a field.
    if (copy.discriminator) copy.discriminator = 'type';
    // Modelina makes an enum of each constant, and numbers those that have no title.
    for (const [field, part] of Object.entries(copy.properties ?? {})) {
      if (typeof part === 'object' && 'const' in part) part.title = name + componentName(field);
    }
    return [name, copy] as const;
  });
  return Object.fromEntries(entries);
}
