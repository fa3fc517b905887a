import { readFileSync } from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Helpers under test/, from the slowest. */
const SLOW_HELPERS = [
  '(power-cuts|cluster)',
  'browser',
  'process',
  'backups',
  '(server|notices|store)',
];

/**
 * Leaves the quick files for last, so that the workers end together. Vitest would go by the last
 * run's times, which a fresh clone lacks and a run on Postgres spoils.
 */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const weighed = files.map((file) => {
      const text = readFileSync(file.moduleId, 'utf8');
      const rank = SLOW_HELPERS.findIndex((helper) => new RegExp(`/${helper}\\.js'`).test(text));
      return { file, rank: rank < 0 ? SLOW_HELPERS.length : rank, size: text.length };
    });
    return weighed.sort((a, b) => a.rank - b.rank || b.size - a.size).map(({ file }) => file);
  }
}
