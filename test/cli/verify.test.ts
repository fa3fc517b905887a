import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { reviewCommand } from '../../src/cli/review.js';
import { verifyCommand } from '../../src/cli/verify.js';
import { host, readExport } from '../match/verify-games.js';

const GAME = readExport('for-sale-gryphon');
const { commitment } = GAME.game.fairness;
const LINE = JSON.stringify(GAME);
const INDENTED = JSON.stringify(GAME, null, 2);
const ASTRAL = JSON.stringify(
  host({ type: 'for-sale', seats: 3, seed: '北🎲' }).runOutOfTime().exported(),
);
const VERIFIED = `For Sale, 107 events, won by seat 1 with $87,000. Commitment ${commitment}.`;

const folder = mkdtempSync(join(tmpdir(), 'outcry-verify-'));
const file = join(folder, 'game.json');
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function run(...args) {
  const lines = { out: [], err: [] };
  vi.spyOn(console, 'log').mockImplementation((line) => lines.out.push(line));
  vi.spyOn(console, 'error').mockImplementation((line) => lines.err.push(line));
  await verifyCommand.parseAsync(args, { from: 'user' });
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, ...lines };
}

function runOn(contents, ...args) {
  writeFileSync(file, contents);
  return run(file, ...args);
}

function changed(change, game = GAME) {
  const copy = structuredClone(game);
  change(copy);
  return JSON.stringify(copy);
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const reversedKeys = (key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['as served', LINE],
  ['indented', INDENTED],
  ['with its keys reordered', JSON.stringify(GAME, reversedKeys, '\t')],
  ['with a BOM and CRLF', `\ufeff${INDENTED.replaceAll('\n', '\r\n')}\r\n`],
  ['in UTF-16 LE with a BOM', utf16(`\ufeff${INDENTED}\r\n`)],
  ['in UTF-16 LE without', utf16(LINE)],
  ['in UTF-16 BE with a BOM', utf16(`\ufeff${LINE}`).swap16()],
  ['in UTF-16 BE without', utf16(INDENTED).swap16()],
])('an export verifies %s', async (title, contents) => {
  expect(await runOn(contents)).toEqual({
    status: 0,
    out: [`Verified ${file}: ${VERIFIED}`],
    err: [],
  });
});

test('stdin may arrive a byte at a time', async () => {
  const bytes = [...utf16(LINE)].map((byte) => Buffer.of(byte));
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(bytes));
  expect((await run('-')).out).toEqual([`Verified stdin: ${VERIFIED}`]);
});

test.each([
  ['UTF-8', Buffer.from(ASTRAL)],
  ['UTF-16 LE', utf16(ASTRAL)],
  ['UTF-16 BE', utf16(ASTRAL).swap16()],
])('a character of %s may be split between chunks', async (title, contents) => {
  const bytes = [...contents].map((byte) => Buffer.of(byte));
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(bytes));
  expect((await run('-')).out).toEqual([expect.stringMatching(/^Verified/)]);
});

test('a game is reported before the rest of the input arrives', async () => {
  async function* input() {
    yield Buffer.from(`${LINE}\n`);
    await vi.waitFor(() => expect(console.log).toHaveBeenCalled());
    yield Buffer.from(LINE);
  }
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(input()));
  expect((await run('-')).out.at(-1)).toBe('2 verified, 0 wrong, 0 unreadable.');
});

test('a wrong export names the event, the field and both values', async () => {
  const wrong = changed(({ events }) => (events[5].data.cash = 20_000));
  expect(await runOn(wrong)).toEqual({
    status: 1,
    out: [`WRONG ${file}: event 6 (dealt), data.cash: found 20000, expected 18000`],
    err: [],
  });
});

test('each line of many is judged, whatever came before', async () => {
  const wrong = changed(({ game }) => (game.seq = 1));
  expect(
    await runOn([LINE, '', wrong, LINE.slice(0, 500), `\ufeff${LINE}`, ''].join('\r\n')),
  ).toEqual({
    status: 1,
    out: [
      `Verified ${file}: ${VERIFIED}`,
      `WRONG ${file}:3: game.seq disagrees with the events: found 1, expected 107`,
      `Verified ${file}:5: ${VERIFIED}`,
      '2 verified, 1 wrong, 1 unreadable.',
    ],
    err: [expect.stringContaining(`${file}:4: The JSON stops in the middle`)],
  });
});

test('--commitment ties the export to the game you joined', async () => {
  expect((await runOn(LINE, '--commitment', commitment.toUpperCase())).status).toBe(0);
  expect(await runOn(LINE, '--commitment', '0'.repeat(64))).toMatchObject({
    status: 1,
    out: [expect.stringContaining('event 1 (gameCreated), data.commitment')],
  });
});

test.each([
  ['empty', '', 'It is empty.'],
  ['a web page', '<!doctype html>\n<p>Sign in</p>', 'it is not JSON'],
  ['binary', Buffer.of(0x1f, 0x8b, 8, 0, 0xff), 'it is not JSON'],
  ['other JSON', '{"name": "outcry"}', 'not an Outcry export'],
  ['deeply nested', '['.repeat(50_000) + ']'.repeat(50_000), 'nested 100 deep at most'],
  ['nested over many lines', '[\n'.repeat(50_000), 'nested 100 deep at most'],
  ['a vast list', `[${'{},'.repeat(2_000_000)}0]`, '2 million objects and arrays at most'],
  ['one vast string', `["${'\\n'.repeat(1_000_000)}`, 'strings of 1 MiB at most'],
  ['cut short in UTF-16', utf16(INDENTED).subarray(0, 4001), 'cut short'],
  ['damaged', INDENTED.replace('"game": {', '"game": {{'), 'damaged on line 3'],
  ['nested without end', '['.repeat(1_000_000), 'nested 100 deep at most'],
  ['missing a comma', '{\n"a": 1\n"b": 2}', 'damaged on line 3: comma expected.'],
  ['closed by the wrong bracket', '{\n"a": 1]', 'damaged on line 2'],
  ['commented', '{\n// mine\n"a": 1}', 'damaged on line 2: invalid comment'],
  ['followed by a word', `${LINE} x`, 'More follows'],
  ['two indented exports', `${INDENTED}\n${INDENTED}`, 'one to a line'],
  ['newer', changed((game) => (game.formatVersion = 4)), 'newer Outcry'],
])('a file that is %s gets one clear line', async (title, contents, message) => {
  expect(await runOn(contents)).toEqual({
    status: 2,
    out: [],
    err: [expect.stringContaining(message)],
  });
});

test.each([
  ['line feeds', '\n', 'blank space'],
  ['one line', 'x', 'over 64 MiB'],
  ['lines of text', 'y\n', 'not JSON'],
  ['other documents', '{}\n', 'Gave up after 100'],
])('input that is %s for ever is refused', async (title, filler, message) => {
  const chunk = Buffer.from(filler.repeat(65_536));
  const endless = new Readable({ read: () => endless.push(chunk) });
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(endless);
  const { status, err } = await run('-');
  expect([status, err.at(-1)]).toEqual([2, expect.stringContaining(message)]);
});

test('wherever a file is cut, it is called cut short', async () => {
  for (let length = 1; length < 420; length += 3) {
    expect((await runOn(INDENTED.slice(0, length))).err, `at ${length}`).toEqual([
      expect.stringContaining('cut short'),
    ]);
  }
});

test('a cut inside any kind of value is called cut short', async () => {
  const text = String.raw`{"a":[true,null,-1.5e+3,"\u00e9\n\\",{}],"b":false}`;
  for (let length = 1; length < text.length; length++) {
    expect((await runOn(text.slice(0, length))).err, `at ${length}`).toEqual([
      expect.stringContaining('cut short'),
    ]);
  }
});

test('a missing file or a folder does not stop the others', async () => {
  expect(await runOn(LINE, join(folder, 'missing'), folder)).toMatchObject({
    status: 2,
    out: [expect.stringContaining(VERIFIED), '1 verified, 0 wrong, 2 unreadable.'],
    err: [expect.stringContaining('no such file'), expect.stringContaining('a folder')],
  });
});

test('a file saved in a legacy encoding is told so', async () => {
  const { out } = await runOn(Buffer.from(LINE, 'latin1'));
  expect(out).toEqual([expect.stringContaining('not UTF-8 or UTF-16')]);
});

test("a file's text cannot put control characters on the terminal", async () => {
  const { out } = await runOn(
    changed(({ events }) => (events[8].type = '\u001b[2J\n\u009b\u202e')),
  );
  expect(out).toHaveLength(1);
  expect(out[0]).toContain('event 9 (\\u001b[2J\\u000a\\u009b\\u202e)');
  expect(out[0]).toMatch(/^\P{C}+$/u);
});

describe('a URL', () => {
  const server = createServer(({ url, headers }, response) => {
    if (url === '/dropped') response.destroy();
    else if (url.startsWith('/to/')) response.writeHead(302, { location: url.slice(4) }).end();
    else if (url.startsWith('/endless/')) {
      const chunk = Buffer.alloc(65_536, '\n');
      const endless = new Readable({ read: () => endless.push(chunk) });
      endless.pipe(response.writeHead(Number(url.slice(-3))));
    } else if (url === '/public' || headers.authorization === 'Bearer key') response.end(LINE);
    else response.writeHead(404).end(JSON.stringify({ detail: 'There is no such game.' }));
  });
  const at = (path) => `http://127.0.0.1:${server.address().port}${path}`;
  let overheard;
  const stranger = createServer(({ url, headers }, response) => {
    overheard.push(headers.authorization);
    response.writeHead(url === '/public' ? 200 : 401).end(LINE);
  });
  const elsewhere = (path) => `http://127.0.0.1:${stranger.address().port}${path}`;
  beforeAll(async () => {
    for (const one of [server, stranger]) await once(one.listen(0, '127.0.0.1'), 'listening');
    return () => [server, stranger].forEach((one) => one.close().closeAllConnections());
  });
  beforeEach(() => {
    overheard = [];
    vi.stubEnv('OUTCRY_URL', `${at('/')}\r`);
    vi.stubEnv('OUTCRY_TOKEN', 'key\r\n');
  });

  test('is fetched, with the token of the flag or the environment', async () => {
    expect((await run(at('/private'))).status).toBe(0);
    expect((await run(at('/to//private'))).status).toBe(0);
    vi.stubEnv('OUTCRY_URL', elsewhere(''));
    expect((await run(at('/public'))).status).toBe(0);
    expect((await run(at('/private'), '--token', 'key')).status).toBe(0);
  });

  test.each([
    ['OUTCRY_URL', () => at('')],
    ['the default server', () => undefined],
  ])('on another server than %s is not sent OUTCRY_TOKEN', async (_, own) => {
    vi.stubEnv('OUTCRY_URL', own());
    expect(await run(elsewhere('/public'), elsewhere('/private'))).toMatchObject({
      out: [expect.stringContaining(VERIFIED), expect.anything()],
      err: [expect.stringContaining(`set OUTCRY_URL=${elsewhere('')}.`)],
    });
    await reviewCommand.parseAsync([elsewhere('/private')], { from: 'user' });
    process.exitCode = undefined;
    expect(overheard).toEqual([undefined, undefined, undefined]);
  });

  test.each([[[]], [['--token', 'key']]])(
    'that redirects to another server passes on no token, given %j',
    async (flags) => {
      expect((await run(at(`/to/${elsewhere('/public')}`), ...flags)).status).toBe(0);
      expect(overheard).toEqual([undefined]);
    },
  );

  test('is not fetched if --token could be for another that is named', async () => {
    const { err } = await run(at('/private'), elsewhere('/public'), '--token', 'key');
    expect(err).toEqual(Array(2).fill(expect.stringContaining('--token is for one server')));
    expect(overheard).toEqual([]);
  });

  test('is not fetched if OUTCRY_URL is no URL', async () => {
    vi.stubEnv('OUTCRY_URL', 'example.org');
    expect((await run(at('/private'))).err).toEqual([expect.stringContaining('OUTCRY_URL must')]);
  });

  test.each([
    ['/private', [], /answered 404: There is no such game\. A private game needs/],
    ['/private', ['--token', 'k\ney'], /: copy it again\.$/],
    ['/endless/200', [], /blank space/],
    ['/endless/500', [], /answered 500\.$/],
    ['/dropped', [], /could not be fetched: ./],
  ])('%s with %j says what went wrong', async (path, flags, message) => {
    vi.stubEnv('OUTCRY_TOKEN', undefined);
    expect(await run(at(path), ...flags)).toEqual({
      status: 2,
      out: [],
      err: [expect.stringMatching(message)],
    });
  });
});
