import { createHash } from 'node:crypto';
import { z } from 'zod';
import { brokenBound, type JsonBounds } from '../../base/json-bounds.js';
import { linesIn } from '../../base/lines.js';
import {
  BACKUP_FORMAT,
  BACKUP_FORMAT_VERSION,
  BackupFailure,
  cutShort,
  damaged,
  headerSchema,
  type BackupHeader,
  type TableHeader,
} from './format.js';

/** Far more than any row needs. It bounds memory when the file is not a backup. */
const LONGEST_LINE = 16 * 1024 * 1024;
const BATCH_CHARACTERS = 512 * 1024;
/** Far more than the header needs, and a row is one flat array. */
const BOUNDS: JsonBounds = {
  depth: 20,
  containers: 100_000,
  commas: 100_000,
  stringLength: Infinity,
};

/** Reads a backup in order: `header`, `rowsOf` each table, then `end`. */
export class BackupReader {
  private readonly hash = createHash('sha256');
  private readonly chunks: AsyncIterator<string[]>;
  /** The rest of the last chunk's lines, in reverse. */
  private unread: string[] = [];
  private lineNumber = 0;

  constructor(text: AsyncIterable<string>) {
    this.chunks = linesIn(text, {
      longestLine: LONGEST_LINE,
      lineTooLong: () =>
        this.lineNumber === 0 ? notABackup() : damaged(`line ${this.lineNumber + 1} has no end`),
      tooMuchBlank: () => notABackup('it has over a megabyte of blank space'),
    });
  }

  async header(): Promise<BackupHeader> {
    const line = await this.next();
    if (line === null) throw new BackupFailure('The backup is empty.');
    const header = jsonIn(line);
    const envelope = z.object({ format: z.literal(BACKUP_FORMAT), formatVersion: z.int() });
    const version = envelope.safeParse(header).data?.formatVersion;
    if (version === undefined && !line.includes(`"${BACKUP_FORMAT}"`)) throw notABackup();
    if (version !== undefined && version > BACKUP_FORMAT_VERSION) {
      throw new BackupFailure(
        `The backup is in format ${version}, from a newer Outcry: upgrade, then restore it.`,
      );
    }
    const parsed = headerSchema.safeParse(header);
    if (!parsed.success) throw await this.faultInLine('a header');
    return parsed.data;
  }

  /** Batches of lines, each a JSON array with a string or null for every column. */
  async *rowsOf({ name, columns, rows }: TableHeader): AsyncGenerator<string[]> {
    if ((await this.next()) !== JSON.stringify({ table: name })) {
      throw await this.faultInLine(`the start of table ${name}`);
    }
    let batch: string[] = [];
    let characters = 0;
    for (let left = rows; left > 0; left--) {
      const line = await this.next();
      if (line === null || !isRow(jsonIn(line), columns.length)) {
        throw await this.faultInLine(`a row of ${name}`);
      }
      batch.push(line);
      characters += line.length;
      if (characters < BATCH_CHARACTERS && left > 1) continue;
      yield batch;
      batch = [];
      characters = 0;
    }
  }

  async end(): Promise<void> {
    const sha256 = this.hash.copy().digest('hex');
    const trailer = z.object({ sha256: z.string() }).safeParse(jsonIn((await this.next()) ?? ''));
    if (!trailer.success) throw await this.faultInLine('the checksum');
    if (trailer.data.sha256 !== sha256) throw damaged('its checksum does not match what it holds');
    if ((await this.next()) !== null) throw damaged(`line ${this.lineNumber} comes after its end`);
  }

  private async faultInLine(expected: string): Promise<BackupFailure> {
    const fault = damaged(`line ${this.lineNumber} should be ${expected}`);
    return (await this.next()) === null ? cutShort() : fault;
  }

  /** Blank lines and white space round a line are ignored. */
  private async next(): Promise<string | null> {
    while (this.unread.length > 0 || (await this.readMore())) {
      const line = this.unread.pop();
      this.lineNumber++;
      if (!line) continue;
      this.hash.update(`${line}\n`);
      return line;
    }
    return null;
  }

  private async readMore(): Promise<boolean> {
    while (this.unread.length === 0) {
      const chunk = await this.chunks.next();
      if (chunk.done) return false;
      this.unread = chunk.value.reverse();
    }
    return true;
  }
}

function notABackup(why = '"outcry backup" writes one'): BackupFailure {
  return new BackupFailure(`That is not an Outcry backup: ${why}.`);
}

function jsonIn(line: string): unknown {
  if (brokenBound(line, BOUNDS)) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function isRow(row: unknown, width: number): boolean {
  return (
    Array.isArray(row) &&
    row.length === width &&
    row.every((value) => value === null || typeof value === 'string')
  );
}
