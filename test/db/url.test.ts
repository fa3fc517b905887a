import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tlsOptions } from '../../src/db/postgres/tls.js';
import { parseUrl } from '../../src/db/postgres/url.js';
import { scratchFolder } from '../support/database.js';

test.each([
  ['postgresql://north@/db?host=/run/pg', { user: 'north', dbname: 'db', host: '/run/pg' }],
  ['postgresql://north@:5433?host=/run/pg', { user: 'north', port: '5433', host: '/run/pg' }],
  ['postgresql://%2Frun%2FPg/db', { host: '/run/Pg', dbname: 'db' }],
  ['postgres://[::1]:5433/my%20db', { host: '::1', port: '5433', dbname: 'my db' }],
  ['postgres://a%40b:1,0%^%2F@h', { user: 'a@b', password: '1,0%^/', host: 'h' }],
  ['postgres://a:p@ss@h', { user: 'a', password: 'p@ss', host: 'h' }],
  ['postgres://?dbname=db&user=north&sslmode=', { user: 'north', dbname: 'db' }],
  ['postgres://h?ssl=true', { host: 'h', ssl: 'true', sslmode: 'verify-full' }],
  ['postgres://h?sslrootcert=ca', { host: 'h', sslrootcert: 'ca', sslmode: 'verify-full' }],
])('%s is read', (url, parameters) => {
  expect(parseUrl(url, {})).toEqual(parameters);
});

test('PG variables fill in what the URL leaves out', () => {
  const environment = { PGHOST: '/run/pg', PGPORT: '1', PGSSLMODE: 'require' };

  expect(parseUrl('postgres://:2', environment)).toEqual({
    host: '/run/pg',
    port: '2',
    sslmode: 'require',
  });
});

test.each([
  ['host=h password=hunter2', 'must be a URL such as'],
  ['postgres://north:12#hunter2@h/db', 'percent-encoded'],
  ['postgres://north:hunter2@one:1,two:2/db', 'several hosts: give one'],
  ['postgres:///db?host=one,two', 'several hosts: give one'],
  ['postgres://h/db?port=hunter2', 'needs a port'],
  ['postgres://h/db?sslmode=required', 'needs an sslmode of'],
  ['postgres://h/db?dbname=other', 'two databases'],
  ['postgres://?service=outcry', 'has service'],
  ['postgres://h/db?gssencmode=require', 'has gssencmode'],
])('%s is refused: %s', (url, refusal) => {
  expect(() => parseUrl(url, {})).toThrow(refusal);
  expect(() => parseUrl(url, {})).not.toThrow('hunter2');
});

test('each sslmode checks what it says, with the files that are named', async () => {
  const folder = await scratchFolder();
  const files = {};
  for (const key of ['sslrootcert', 'sslcert', 'sslkey', 'sslcrl']) {
    files[key] = join(folder, `${key} é+%2F&`);
    await writeFile(files[key], key);
  }
  const read = { ca: 'sslrootcert', cert: 'sslcert', key: 'sslkey', crl: 'sslcrl' };

  expect(tlsOptions(files, 'verify-full')).toEqual(read);
  expect(tlsOptions(files, 'verify-ca')).toEqual({
    ...read,
    checkServerIdentity: expect.any(Function),
  });
  expect(tlsOptions(files, 'no-verify')).toEqual({ ...read, rejectUnauthorized: false });
  expect(tlsOptions(files, 'disable')).toBe(false);
  expect(tlsOptions({ sslrootcert: 'system' }, 'verify-full')).toEqual({});

  // Node would fall back on its public authorities, for any host name.
  await writeFile(files['sslrootcert'], '');
  expect(() => tlsOptions(files, 'verify-ca')).toThrow('requires specifying a CA');
});
