import { expect, test } from 'vitest';
import { Outcry } from '../../src/client/index.js';

const TOKEN = `outcry_${'a-_9'.repeat(10)}xyz`;

test.each([
  `${TOKEN}\n`,
  `\ufeff${TOKEN}\r\n`,
  ` \u00a0${TOKEN}\u200b\t`,
  `${TOKEN.slice(0, 30)}\n${TOKEN.slice(30)}`,
  Buffer.from(`\ufeff${TOKEN}\r\n`, 'utf16le').toString(),
])('a token given as %j is sent clean', async (token) => {
  const sent: (string | null)[] = [];
  async function fetch(request: Request) {
    sent.push(request.headers.get('authorization'));
    return Response.json({});
  }
  const client = new Outcry({ token, fetch });
  await client.get('/v1/me');
  expect(sent).toEqual([`Bearer ${TOKEN}`]);
  expect(client.withToken(token).token).toBe(TOKEN);
});

test('a token given as the URL is not repeated in the error', () => {
  expect(() => new Outcry({ url: TOKEN })).toThrow(/must begin with http.*, and is a token\.$/);
});

test('a browser is told to check each cached answer, as the token may have been revoked', async () => {
  const client = new Outcry({ token: 't', fetch: async ({ cache }) => Response.json({ cache }) });

  expect(await client.get('/v1/me')).toEqual({ cache: 'no-cache' });
});
