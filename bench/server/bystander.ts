import { Http } from './http.js';
import { postMoves, seater } from './outcry.js';
import { forSaleScripts } from './scripts.js';

/** A player whose moves are timed while others load the server. */
export async function startBystander(url: string) {
  const http = new Http(url);
  const seat = seater(http);
  const scripts = forSaleScripts(1);
  async function playGame(answered: (ms: number) => void): Promise<void> {
    for (const script of scripts) await postMoves(http, await seat(script), script.moves, answered);
  }
  await playGame(() => undefined);
  return {
    async playUntil(ending: Promise<unknown>): Promise<number[]> {
      const waits: number[] = [];
      const progress = { ended: false };
      void ending.finally(() => (progress.ended = true));
      while (!progress.ended) await playGame((ms) => progress.ended || waits.push(ms));
      return waits;
    },
  };
}

/** Counts the bytes and parses none, so that the readers do not slow the bystander's own client. */
export async function download(url: string): Promise<number> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url}: ${status}`);
  let bytes = 0;
  for await (const chunk of body) bytes += (chunk as Uint8Array).length;
  return bytes;
}
