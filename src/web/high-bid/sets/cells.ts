import { dsvFormat } from 'd3-dsv';

/** The rows of delimited text. A cell in quotes may hold delimiters and line breaks. */
export function cellsOf(text: string, delimiter: string): string[][] {
  // d3-dsv takes a quote only as a cell's first character, and then loses any text after the closing
  // one, as in `"Mona Lisa" copy`. A space before such a quote keeps it as text.
  const quote = new RegExp(`(?<=^|[${delimiter}]) *("(?:[^"]|"")*" *(?=[${delimiter}]|$)|")`, 'gm');
  const prepared = text.replace(quote, (_, cell: string) => (cell === '"' ? ' "' : cell.trim()));
  return dsvFormat(delimiter).parseRows(prepared);
}
