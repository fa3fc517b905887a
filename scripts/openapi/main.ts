// Writes the API's documents and the client's types from the routes and their schemas.
// With --check, fails if any is stale. With --plain, writes only what Python's types are made from.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { asyncApiOf } from './asyncapi.js';
import { clientTypes } from './client-types.js';
import { buildDocument } from './document.js';
import { portable } from './portable.js';
import { tolerant } from './tolerant.js';

const HEADING = 'Generated from src/api by `npm run spec`. Do not edit.';

const asYaml = (value: object) =>
  `# ${HEADING}\n${stringify(value, { aliasDuplicateObjects: false, lineWidth: 100 })}`;

const inCheckout = (name: string) => new URL(`../../${name}`, import.meta.url);
const isCheck = process.argv.includes('--check');

// Our own clients' generators need no mending, so their types are made from the plain document.
const plain = buildDocument();
if (!isCheck) {
  mkdirSync(inCheckout('.cache'), { recursive: true });
  writeFileSync(inCheckout('.cache/openapi-plain.yaml'), asYaml(plain));
}
if (process.argv.includes('--plain')) process.exit();

const document = portable(plain);
const files = {
  'openapi.yaml': asYaml(document),
  'openapi-tolerant.yaml': asYaml(tolerant(document)),
  'asyncapi.yaml': asYaml(asyncApiOf(document)),
  'src/client/schema.ts': `// ${HEADING}\n${await clientTypes(plain)}`,
};

for (const [name, content] of Object.entries(files)) {
  const file = inCheckout(name);
  if (!isCheck) {
    writeFileSync(file, content);
  } else if (!existsSync(file) || readFileSync(file, 'utf8') !== content) {
    console.error(`${name} is stale: run \`npm run spec\`.`);
    process.exitCode = 1;
  }
}
