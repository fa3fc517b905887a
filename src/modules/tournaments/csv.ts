import { stringify } from 'csv-stringify/sync';
import type { SharedView } from './view.js';

/** Each column's heading, by the field that it shows. */
const COLUMNS = {
  rank: 'rank',
  name: 'name',
  points: 'points',
  games: 'games',
  byes: 'byes',
  wins: 'wins',
  opponentPoints: 'opponent_points',
  winRate: 'win_rate',
  'interval.low': 'win_rate_low',
  'interval.high': 'win_rate_high',
  status: 'status',
  'player.id': 'player_id',
};

/** What a spreadsheet may take for a formula, a number, a date or a truth value. */
const NOT_PLAIN_TEXT =
  /^\P{L}|^(?:true|false)$|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\P{L}*\d\P{L}*$/iu;
/** Where the list separator is a semicolon, a cell begins here, whatever the quotes. */
const FORMULA_AFTER_SEMICOLON = /(?<=;)(?=[\s"]*[=+\-@])/g;

/** With a byte order mark, without which Excel does not read it as UTF-8. */
export function standingsCsv({ standings, players }: SharedView): string {
  const rows = standings.map((row) => ({
    ...row,
    name: asText(row.player.name),
    status: players.find(({ id }) => id === row.player.id)?.status,
  }));
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    cast: { number: (figure) => String(Number(figure.toFixed(4))) },
    bom: true,
    record_delimiter: 'windows',
  });
}

function asText(name: string): string {
  return (NOT_PLAIN_TEXT.test(name) ? `'${name}` : name).replace(FORMULA_AFTER_SEMICOLON, "'");
}
