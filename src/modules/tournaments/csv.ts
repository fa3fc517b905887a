import { stringify } from 'csv-stringify/sync';
import type { TournamentView } from './view.js';

const COLUMNS = [
  'rank',
  'name',
  'points',
  'games',
  'byes',
  'wins',
  'opponent_points',
  'win_rate',
  'win_rate_low',
  'win_rate_high',
  'status',
  'player_id',
];

/** What a spreadsheet may take for a formula, a number, a date or a truth value. */
const NOT_PLAIN_TEXT =
  /^\P{L}|^(?:true|false)$|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\P{L}*\d\P{L}*$/iu;
/** Where the list separator is a semicolon, a cell begins here, whatever the quotes. */
const FORMULA_AFTER_SEMICOLON = /(?<=;)(?=[\s"]*[=+\-@])/g;

/** With a byte order mark, without which Excel does not read it as UTF-8. */
export function standingsCsv({ standings, players }: TournamentView): string {
  const rows = standings.map(({ player, interval, ...row }) => [
    row.rank,
    asText(player.name),
    ...[
      row.points,
      row.games,
      row.byes,
      row.wins,
      row.opponentPoints,
      row.winRate,
      interval?.low,
      interval?.high,
    ].map((figure) => figure && Number(figure.toFixed(4))),
    players.find(({ id }) => id === player.id)?.status,
    player.id,
  ]);
  return stringify([COLUMNS, ...rows], { bom: true, record_delimiter: 'windows' });
}

function asText(name: string): string {
  return (NOT_PLAIN_TEXT.test(name) ? `'${name}` : name).replace(FORMULA_AFTER_SEMICOLON, "'");
}
