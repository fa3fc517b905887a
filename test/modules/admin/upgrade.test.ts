import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../../support/admin.js';
import { contentsOf, onDatabase, restoreText } from '../../support/backups.js';
import { blankEmbedded, freshDatabase, POSTGRES_URL } from '../../support/database.js';
import { startNode } from '../../support/server.js';

// Made by 0.2.0. Three admins made codes: the organiser, a deputy who was then suspended, and one who
// then left. Two members came in by codes, and one of them left. The deputy's unlabelled code has 4 uses.
const BACKUP = new URL('../../fixtures/sign-up-codes-0.2.0.jsonl.gz', import.meta.url);

const labelsIn = (value: unknown) => JSON.stringify(value).match(/Label [\w ,]+?(?=\\*"|,\d)/g);

test("0.2.0's codes end with their makers, and their labels go with the erased", async () => {
  const text = gunzipSync(readFileSync(BACKUP)).toString();
  const database = POSTGRES_URL ? await freshDatabase() : await blankEmbedded();
  onTestFinished(() => database.drop());
  await restoreText(database.env, text);

  const stored = await onDatabase(database.env, contentsOf);
  const kept = ['Label by the deputy', 'Label for one who stays', 'Label of a spare'];
  expect(labelsIn(stored).sort()).toEqual(kept);
  // The deputy's replaced the organiser's two.
  expect(stored.sign_in_codes).toEqual([]);

  const now = Date.parse(JSON.parse(text.split('\n', 1)[0]).createdAt);
  const env = { SIGN_UP: 'invite', ADMIN_KEY };
  const { api, close } = await startNode(database, { env, clock: { now: () => now } });
  onTestFinished(close);
  const admin = await signUpAdmin(api);
  const { items } = await admin.read('/v1/admin/sign-up-codes');
  expect(items.map(({ label, uses, used }) => label ?? `${used} of ${uses}`)).toEqual([
    '0 of 5',
    '0 of 3',
    'Label of a spare',
    '1 of 1',
  ]);
  const logged = async () => labelsIn(await admin.read('/v1/admin/log'));
  expect(await logged()).toEqual([kept[0], kept[2], kept[1], kept[1]]);

  const [stayer] = (await admin.read('/v1/admin/players?name=stayer')).items;
  expect(stayer.signUpCode).toBeNull();
  await admin.ok('DELETE', `/v1/admin/players/${stayer.player.id}`);
  expect(await logged()).toEqual([kept[0], kept[2]]);
});
