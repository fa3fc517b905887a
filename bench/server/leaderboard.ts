import { itemAt } from '../../src/base/lists.js';
import { openDatabase } from '../../src/db/open.js';
import { Http } from './http.js';
import { printAgainstFirst } from './measure.js';
import { startOutcry } from './servers.js';

const PLAYERS = 100_000;
const SAMPLES = 200;
const BOARD = '/v1/leaderboard?type=for-sale&limit=20';

/** What a page and a rank cost, from the top of a long leaderboard to its end. */
export async function leaderboardPages(url: string): Promise<void> {
  const server = await startOutcry(url);
  const database = await openDatabase({ url, dataDir: '', noTimeLimits: true });
  const { queries } = database;
  const http = new Http(server.url);
  // A third share one rating, as those who have played a single game do. One in 100 is a bot.
  await queries.$executeRaw`
    WITH added AS (
      INSERT INTO players (id, name, name_key, kind, created_at)
      SELECT gen_random_uuid(), n, n, CASE WHEN n % 100 = 0 THEN 'bot' ELSE 'human' END, now()
      FROM generate_series(1, ${PLAYERS}::int) AS n
      RETURNING id, kind
    )
    INSERT INTO ratings
    SELECT id, 'for-sale', CASE WHEN random() < 1 / 3.0 THEN 15 ELSE 10 * (random() + random() + random()) END, 25, 5, 1, 0, kind
    FROM added`;
  await queries.$executeRaw`VACUUM ANALYZE`;

  const at = (skip: number) =>
    queries.rating.findFirstOrThrow({ orderBy: [{ rating: 'desc' }, { playerId: 'asc' }], skip });
  async function pageAfter(place: number): Promise<string> {
    const { rating, playerId } = await at(place - 1);
    return `${BOARD}&cursor=${Buffer.from(JSON.stringify([rating, playerId])).toString('base64url')}`;
  }
  const recordAt = async (place: number) => `/v1/players/${(await at(place - 1)).playerId}/ratings`;

  async function print(title: string, paths: Record<string, string>): Promise<void> {
    const rows = Object.keys(paths).map((name): [string, number[]] => [name, []]);
    for (let count = 0; count < SAMPLES; count++) {
      for (const [index, path] of Object.values(paths).entries()) {
        const began = performance.now();
        await http.call(path);
        itemAt(rows, index)[1].push(performance.now() - began);
      }
    }
    printAgainstFirst(title, rows);
  }

  await print('A leaderboard page', {
    First: BOARD,
    'After 25,000': await pageAfter(25_000),
    'After 60,000, within the tie': await pageAfter(60_000),
    Last: await pageAfter(PLAYERS - 20),
    'Last of the people': `${await pageAfter(PLAYERS - 20)}&kind=human`,
    'Last of the bots': `${await pageAfter(PLAYERS - 2000)}&kind=bot`,
  });
  await print("A player's rank", { First: await recordAt(1), Last: await recordAt(PLAYERS) });
  await Promise.all([server.stop(), database.close()]);
}
