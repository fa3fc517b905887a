import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ADMIN_KEY, signUpAdmin } from '../support/admin.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { Contest } from '../support/tournaments.js';

// SCHEMATHESIS_SECONDS and FUZZ_SEED make a longer or another run.
const SECONDS = process.env.SCHEMATHESIS_SECONDS;
const LENGTH = SECONDS ? ['--max-time', SECONDS] : ['--max-examples', '5'];

// With notices off, no URL that is sent to the server is ever looked up or called.
const server = useServer({ env: { ADMIN_KEY, NOTICES: 'off' } });

test('Schemathesis finds no fault', { timeout: (Number(SECONDS ?? 0) + 300) * 1000 }, async () => {
  const admin = await signUpAdmin(server.api);
  const others = await server.api.signUpMany(2);
  const finished = await (await Table.start(server.api, {}, [admin, ...others])).finish();
  const active = await Table.start(server.api, { type: 'high-bid', seed: 'fuzzed' }, [
    admin,
    ...others,
  ]);
  await active.playUntil((game) => game.waitingOn.includes(0));
  const lobby = await admin.ok('POST', '/v1/games', { type: 'for-sale', seats: 6 });
  await Contest.open(admin, others);
  const [token] = (await admin.read('/v1/me/tokens')).items;

  const args = ['run', `${server.url}/openapi.yaml`, '--seed', process.env.FUZZ_SEED ?? '1'];
  const { stdout, code = 0 } = await promisify(execFile)(
    'generated/venv/bin/schemathesis',
    [...args, ...LENGTH],
    {
      cwd: new URL('python', import.meta.url),
      env: {
        TOKEN: admin.token,
        OWN_IDS: `${admin.id} ${token.id}`,
        FINISHED_GAME: finished.id,
        ACTIVE_GAME: active.id,
        LOBBY: lobby.id,
      },
      maxBuffer: 2 ** 26,
    },
  ).catch((error) => error);

  console.log(code === 0 ? stdout.slice(stdout.indexOf('SUMMARY')) : stdout);
  expect(code).toBe(0);
  expect(server.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  // Else the rest of the run met only 401 or 403.
  expect((await admin.get('/v1/admin/stats')).status).toBe(200);
});
