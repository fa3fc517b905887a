import { percentile, printTable, shown } from '../measure.js';
import { RELEASE } from '../released.js';
import { subjectOf } from './api.js';
import { COLUMNS, DATABASES, type Site } from './site.js';

const WORST = 10;
/** A smaller difference is noise, or too small to notice. */
const LEAST_GAP_MS = 2;

type Medians = Record<Site['column'], number>;
interface Line extends Medians {
  readonly name: string;
}

/** The samples of every row, by part. */
export class Results {
  /** The part that is being timed. */
  part = '';
  private readonly rows = new Map<string, Set<string>>();
  private readonly samples = new Map<string, number[]>();

  add(part: string, row: string, site: Pick<Site, 'database' | 'column'>, ms: number): void {
    this.rows.set(part, (this.rows.get(part) ?? new Set<string>()).add(row));
    const key = [part, row, site.database, site.column].join();
    this.samples.set(key, [...(this.samples.get(key) ?? []), ms]);
  }

  untimed(part: string, subjects: readonly string[]): string[] {
    const timed = [...(this.rows.get(part) ?? [])]
      .filter((row) => this.medians(part, row, 'Postgres').tenfold >= 0)
      .map(subjectOf);
    return subjects.filter((subject) => !timed.includes(subject));
  }

  print(): void {
    const heading = ['Usual, ms', '10×, ms', 'Growth', `Against ${RELEASE}`];
    const lines: Line[] = [];
    for (const [part, rows] of this.rows) {
      printTable(
        [part, ...DATABASES.flatMap((name) => heading.with(0, `${name}: usual, ms`))],
        [...rows].map((row) => [
          row,
          ...DATABASES.flatMap((database) => {
            const medians = this.medians(part, row, database);
            lines.push({ ...medians, name: `${part}: ${row} (${database})` });
            return cellsOf(medians);
          }),
        ]),
      );
    }
    const printWorst = (title: string, than: Site['column']) =>
      printTable(
        [title, ...heading],
        lines
          .filter((line) => line.tenfold - line[than] > LEAST_GAP_MS)
          .sort((a, b) => b.tenfold / b[than] - a.tenfold / a[than])
          .slice(0, WORST)
          .map((line) => [line.name, ...cellsOf(line)]),
      );
    printWorst('Grows most with the club', 'usual');
    printWorst(`Slowest against ${RELEASE}`, 'released');
  }

  /** NaN where there is no sample. */
  private medians(part: string, row: string, database: Site['database']): Medians {
    return Object.fromEntries(
      COLUMNS.map((column) => {
        const samples = this.samples.get([part, row, database, column].join());
        return [column, samples ? percentile(samples, 0.5) : NaN];
      }),
    ) as Medians;
  }
}

function cellsOf({ usual, tenfold, released }: Medians): string[] {
  const cell = (value: number, digits: number) => (Number.isNaN(value) ? '' : shown(value, digits));
  const times = [usual, tenfold].map((ms) => cell(ms, ms < 100 ? 1 : 0));
  return [...times, cell(tenfold / usual, 2), cell(tenfold / released, 2)];
}
