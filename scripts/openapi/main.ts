// Writes the API's documents and the client's types from the routes and their schemas.
// With --check, fails if any is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { asyncApiOf } from './asyncapi.js';
import { clientTypes } from './client-types.js';
import { buildDocument } from './document.js';
import { tolerant } from './tolerant.js';

const HEADING = 'Generated from src/api by `npm run spec`. Do not edit.';

const asYaml = (value: object) =>
  `# ${HEADING}\n${stringify(value, { aliasDuplicateObjects: false, lineWidth: 100 })}`;

const document = buildDocument();
const files = {
  'openapi.yaml': asYaml(document),
  'openapi-tolerant.yaml': asYaml(tolerant(document)),
  'asyncapi.yaml': asYaml(asyncApiOf(document)),
  'src/client/schema.ts': `// ${HEADING}\n${await clientTypes(document)}`,
};

for (const [name, content] of Object.entries(files)) {
  const file = new URL(`../../${name}`, import.meta.url);
  if (!process.argv.includes('--check')) {
    writeFileSync(file, content);
  } else if (!existsSync(file) || readFileSync(file, 'utf8') !== content) {
    console.error(`${name} is stale: run \`npm run spec\`.`);
    process.exitCode = 1;
  }
}
