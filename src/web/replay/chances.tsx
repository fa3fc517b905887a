import type { Game, Review } from '../../client/index.js';
import { describeTurn, inPercent } from '../../match/words/turning-point.js';
import { DASHES, Legend } from '../table/chart.js';
import { seatColour } from '../ui/avatar.js';
import { who, whose } from '../words.js';
import './chances.css';

interface Props {
  game: Game;
  review: Review;
  /** The event that a replay is on. */
  seq?: number;
  /** Given the event that opens a round. */
  onPick: (seq: number) => void;
}

/** Each seat's chance of winning, round by round, and the turning points. Each round leads to its replay. */
export function Chances({
  game,
  review: { chances, turningPoints, truncated },
  seq = 0,
  onPick,
}: Props) {
  const rounds = chances.length - 1;
  // A point stands just before its round, so the step that ends a round has reached the next point.
  const reached = chances.findLastIndex((point) => point.seq <= seq);
  const [now, next] = [chances[reached], chances[reached + 1]];
  const across = now && next ? reached + (seq - now.seq) / (next.seq - now.seq) : reached;
  const isOnGraph = now && (next ?? !truncated);
  const turns = turningPoints.map((turn) =>
    chances.findIndex((point) => point.seq === turn.seq - 1),
  );
  // Where their numbers would overlap, each is set above the last.
  const isCrowded = turns.some((at, index) => (turns[index + 1] ?? Infinity) - at < rounds / 10);
  const lineOf = (seat: number) => chances.map(({ bySeat }) => bySeat[seat] ?? 0);
  const summaries = game.players.map(({ seat }) => {
    const line = lineOf(seat);
    return `${who(game, seat)} reached ${inPercent(Math.max(...line))}, and ended on ${inPercent(line.at(-1) ?? 0)}.`;
  });
  return (
    <div class="chances stack">
      <div
        class="plot"
        role="img"
        aria-label={summaries.join(' ')}
        style={{ '--rows': isCrowded ? turns.length : 1 }}
      >
        <div class="scale">
          {[1, 0.5, 0].map((chance) => (
            <span key={chance}>{inPercent(chance)}</span>
          ))}
        </div>
        <div class="rounds">
          {chances.slice(0, -1).map((point, at) => (
            <div key={point.seq} onClick={() => onPick(point.seq + 1)}>
              {turns.includes(at) && (
                <b class="turn" style={{ '--row': isCrowded ? turns.indexOf(at) : 0 }}>
                  {turns.indexOf(at) + 1}
                </b>
              )}
            </div>
          ))}
          <svg viewBox={`0 0 ${rounds} 1`} preserveAspectRatio="none">
            <path d={`M0 .5H${rounds}`} />
            {game.players.map(({ seat }) => (
              <polyline
                key={seat}
                style={seatColour(seat)}
                stroke-dasharray={DASHES[seat]}
                points={lineOf(seat)
                  .map((chance, at) => `${at},${1 - chance}`)
                  .join(' ')}
              />
            ))}
            {isOnGraph && <path class="now" d={`M${across} 0V1`} />}
          </svg>
        </div>
        <div class="ends">
          <span>Deal</span>
          <span>{truncated ? 'Review stops' : 'Result'}</span>
        </div>
      </div>
      <Legend
        game={game}
        figureOf={(seat) => isOnGraph && <b>{inPercent(now.bySeat[seat] ?? 0)}</b>}
      />
      <ol class="moments" aria-label="Turning points">
        {turningPoints.map((turn, index) => (
          <li key={turn.seq}>
            <button
              type="button"
              aria-current={turns[index] === reached}
              onClick={() => onPick(turn.seq)}
            >
              <b class="turn">{index + 1}</b>
              <span>
                <small>{turn.stage}</small> {describeTurn(whose(game, turn.seat), turn)}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <p class="hint">
        {turningPoints.length === 0 && 'No round moved the chances much. '}
        Estimated before each round, with every hand known. Pick a round to replay it.
      </p>
    </div>
  );
}
