// Writes openapi.yaml and the client's types from the routes and their schemas.
// With --check, fails if either is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { clientTypes } from './client-types.js';
import { buildDocument } from './document.js';

const HEADING = 'Generated from src/api by `npm run spec`. Do not edit.';

const document = buildDocument();
const files = {
  'openapi.yaml': `# ${HEADING}\n${stringify(document, { aliasDuplicateObjects: false, lineWidth: 100 })}`,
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
