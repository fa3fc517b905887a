const LONGEST_BLANK = 1024 * 1024;

/** In characters, with the errors to throw for input that would never end. */
export interface LineLimits {
  readonly longestLine: number;
  lineTooLong(): Error;
  /** For over a megabyte of white space. */
  tooMuchBlank(): Error;
}

/**
 * Trimmed lines, in one list for each chunk. Trimming also drops the BOMs that concatenating files
 * leaves at the starts of lines. Not node:readline, which has no limit on the length of a line.
 */
export async function* linesIn(
  chunks: AsyncIterable<string>,
  limits: LineLimits,
): AsyncGenerator<string[]> {
  let partial = '';
  let blank = 0;
  let endedInCr = false;
  for await (const chunk of chunks) {
    blank = chunk.trim() === '' ? blank + chunk.length : 0;
    if (blank > LONGEST_BLANK) throw limits.tooMuchBlank();
    // A CRLF may be split between two chunks.
    const lines = (endedInCr ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
    endedInCr = chunk.endsWith('\r');
    lines[0] = partial + (lines[0] ?? '');
    if (lines.some((line) => line.length > limits.longestLine)) throw limits.lineTooLong();
    partial = lines.pop() ?? '';
    yield lines.map((line) => line.trim());
  }
  yield [partial.trim()];
}
