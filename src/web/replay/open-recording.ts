import type { Recording } from './recording.js';

/** The games' rules and zod are fetched only here, so that no other page waits for them. */
export async function openRecording(document: unknown): Promise<Recording> {
  const loaded = await import('./recording.js').catch(() => {
    throw new Error('The replay could not be fetched from the server. Reload the page.');
  });
  return new loaded.Recording(document);
}
