import type { ComponentChild } from 'preact';
import { dollars } from '../../base/money.js';
import type { Game } from '../../client/index.js';
import type { ScoreHistory } from '../kit.js';
import { seatColour } from '../ui/avatar.js';
import { who } from '../words.js';

const [WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN] = [400, 210, 52, 26, 12];
/** Dash patterns, so that the lines differ by more than colour. */
export const DASHES = ['none', '7 4', '1 5', '12 4 1 4', '4 6', '16 6'];

export function Chart({
  game,
  scoreHistory: { caption, axes, moments },
}: {
  game: Game;
  scoreHistory: ScoreHistory;
}) {
  const most = Math.max(1000, ...moments.flat());
  const step = [500, 1000, 2000, 5000, 10_000, 20_000].find((size) => most / size <= 5) ?? 50_000;
  const ticks = Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
  const x = (index: number) =>
    LEFT + (index / Math.max(1, moments.length - 1)) * (WIDTH - LEFT - MARGIN);
  const y = (amount: number) =>
    HEIGHT - BOTTOM - (amount / (ticks.at(-1) ?? most)) * (HEIGHT - BOTTOM - MARGIN);
  const every = [1, 2, 5, 10].find((size) => moments.length / size <= 11) ?? 20;
  const times = moments.map((_, index) => index).filter((index) => index % every === 0);
  const last = (seat: number) => moments.at(-1)?.[seat] ?? 0;
  const endings = game.players.map(
    ({ seat }) => `${who(game, seat)} ended on ${dollars(last(seat))}`,
  );

  return (
    <figure class="chart">
      <figcaption>{caption}</figcaption>
      <p class="axis-title">{axes.amount}</p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${endings.join('. ')}.`}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={LEFT} x2={WIDTH - MARGIN} y1={y(tick)} y2={y(tick)} />
            <text x={LEFT - 6} y={y(tick) + 4}>
              {tick === 0 ? '$0' : `$${tick / 1000}k`}
            </text>
          </g>
        ))}
        {times.map((index) => (
          <g key={`time ${index}`} class="time">
            <line x1={x(index)} x2={x(index)} y1={y(0)} y2={y(0) + 5} />
            <text x={x(index)} y={HEIGHT - 5}>
              {index}
            </text>
          </g>
        ))}
        {game.players.map(({ seat }) => (
          <g key={seat} style={seatColour(seat)}>
            <polyline
              stroke-dasharray={DASHES[seat]}
              points={moments
                .map((figures, index) => `${x(index)},${y(figures[seat] ?? 0)}`)
                .join(' ')}
            />
            <circle cx={WIDTH - MARGIN} cy={y(last(seat))} r="3.5" />
          </g>
        ))}
      </svg>
      <p class="axis-title time">{axes.time}</p>
      <Legend game={game} />
    </figure>
  );
}

/** Which line is whose. */
export function Legend({
  game,
  figureOf,
}: {
  game: Game;
  figureOf?: (seat: number) => ComponentChild;
}) {
  return (
    <ul class="legend cluster">
      {game.players.map(({ seat }) => (
        <li key={seat} class="hstack" style={seatColour(seat)}>
          <svg viewBox="0 0 30 6" aria-hidden="true">
            <polyline points="2,3 28,3" stroke-dasharray={DASHES[seat]} />
          </svg>
          <span class="name">{who(game, seat)}</span>
          {figureOf?.(seat)}
        </li>
      ))}
    </ul>
  );
}
