import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/base/lists.js';
import { Http } from './http.js';
import { printAgainstFirst, samplesOf } from './measure.js';
import { startOutcry } from './servers.js';

const SAMPLES = 40;

interface Game {
  readonly id: string;
  readonly seq: number;
  readonly you: { readonly prompt: object | null };
}

/** How long one player waits for a bot's move, while another leaves many tables to the bots. */
export async function sharedBots(url: string): Promise<void> {
  const server = await startOutcry(url);
  const http = new Http(server.url);
  const [token, heavy] = [await http.signUp(), await http.signUp()];
  const open = (type: string, level: string, as: string) =>
    http.call<Game>('/v1/games', { type, seats: 3, bots: [level, level] }, as);

  /** The first bot's move of a new game, from the commit that it answers. */
  async function botMove(level: string): Promise<number> {
    let began = performance.now();
    let game = await open('for-sale', level, token);
    if (game.you.prompt) {
      began = performance.now();
      game = await http.call(`/v1/games/${game.id}/actions`, { type: 'pass' }, token);
    }
    // Quick bots have replied already.
    if (!game.you.prompt)
      await http.call(`/v1/games/${game.id}/events?after=${game.seq}&wait=30`, undefined, token);
    const ms = performance.now() - began;
    // So that its other bot is not still thinking in the next sample.
    while (!game.you.prompt)
      game = await http.call(`/v1/games/${game.id}?wait=1`, undefined, token);
    return ms;
  }

  async function crowded(
    type: string,
    level: string,
    tables: number,
  ): Promise<[string, number[]][]> {
    await samplesOf(SAMPLES, () => botMove(level));
    const alone = await samplesOf(SAMPLES, () => botMove(level));
    const games = await Promise.all(range(1, tables).map(() => open(type, level, heavy)));
    await Promise.all(games.map(({ id }) => http.call(`/v1/games/${id}/resign`, {}, heavy)));
    const beside = await samplesOf(SAMPLES, () => botMove(level));
    if (!(await isPlaying())) throw new Error('The tables ended before the measurement did');
    return [
      ['Alone', alone],
      [`Beside ${tables} tables`, beside],
    ];
  }

  async function isPlaying(): Promise<boolean> {
    const path = '/v1/games?mine=true&status=active&limit=1';
    return (await http.call<{ items: Game[] }>(path, undefined, heavy)).items.length > 0;
  }

  printAgainstFirst("Another player's `steady`", await crowded('high-bid', 'steady', 300));
  while (await isPlaying()) await sleep(500);
  printAgainstFirst("Another player's `expert`", await crowded('for-sale', 'expert', 60));
  await server.stop();
}
