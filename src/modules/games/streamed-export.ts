import { nextSlice } from '../../common/slices.js';
import { StreamedJson } from '../../http/streamed-json.js';
import { showEvents, type EventView } from '../../match/event-view.js';
import { exportHeadOf, type GameExport } from '../../match/export.js';
import type { Directory } from '../../match/view.js';
import { EVENTS_PER_SLICE } from './limits.js';
import type { FoldedLog } from './load-log.js';

export function streamedExport(
  { match, events }: FoldedLog,
  directory: Directory,
): StreamedJson<GameExport> {
  async function* slices(): AsyncGenerator<EventView[]> {
    for (let start = 0; start < events.length; start += EVENTS_PER_SLICE) {
      await nextSlice();
      yield showEvents(match, events.slice(start, start + EVENTS_PER_SLICE), null);
    }
  }
  return StreamedJson.of(exportHeadOf(match, directory), { events: slices() });
}
