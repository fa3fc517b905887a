import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Api } from '../support/api.js';
import { useServer } from '../support/server.js';

const server = useServer();

/** Each is built by .ci/check-generators. */
const PROGRAMS = {
  python: ['generated/venv/bin/python', 'play.py'],
  go: ['generated/play'],
  java: ['java', '-cp', 'generated/target/classes:generated/target/dependency/*', 'Play'],
};

/** Languages differ in how they write a time, and in whether they write a null field. */
function normalised(value) {
  return JSON.parse(JSON.stringify(value), function (_key, part) {
    if (part === null && !Array.isArray(this)) return undefined;
    return /^\d{4}-\d\d-\d\dT/.test(part) ? Date.parse(part) : part;
  });
}

test.each(Object.entries(PROGRAMS))(
  'the %s client plays both games, and loses nothing that it reads',
  async (language, [command, ...args]) => {
    const { stdout } = await promisify(execFile)(command, [...args, server.url], {
      cwd: new URL(language, import.meta.url),
      env: { ...process.env, PYTHONPATH: 'generated' },
      timeout: 100_000,
    });
    const { token, played, games, rulesets } = JSON.parse(stdout);
    const player = new Api(server.url, token);
    const expectAsSent = (decoded, sent) => expect(normalised(decoded)).toEqual(normalised(sent));

    expect(played.map(({ game }) => game.type)).toEqual(['for-sale', 'high-bid']);
    for (const { game, events, code } of played) {
      expect(game).toMatchObject({ status: 'finished', turnSeconds: 172_800 });
      expect(code).toBe('wrong_status');
      expectAsSent(game, await player.read(`/v1/games/${game.id}`));
      expectAsSent(events, (await player.read(`/v1/games/${game.id}/events?limit=1000`)).items);
    }
    const moves = played
      .flatMap(({ events }) => events)
      .filter(({ data }) => data.seat === 0 && data.by === 'player');
    expect(moves.map(({ type }) => type)).toEqual(
      expect.arrayContaining([
        'bidPlaced',
        'passed',
        'propertySelected',
        'sealedBidPlaced',
        'diceRolled',
      ]),
    );
    expect(games.items).toHaveLength(2);
    expectAsSent(games, await player.read('/v1/games?mine=true'));
    expectAsSent(rulesets, await player.read('/v1/rulesets'));
  },
);
