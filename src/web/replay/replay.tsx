import type { ComponentChild } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { itemAt } from '../../base/lists.js';
import { stageOf } from '../../match/words/stage.js';
import { History, Latest } from '../table/history.js';
import { Standings } from '../table/standings.js';
import { titleOf } from '../terms.js';
import { Choice } from '../ui/fields.js';
import { useTimeout } from '../ui/hooks.js';
import { who } from '../words.js';
import { Chances } from './chances.js';
import { costliestOf, stepBefore } from './costliest.js';
import { LegalMoves } from './legal-moves.js';
import type { Recording } from './recording.js';
import { CostNote, MOST_SHOWN, ReviewPanel } from './review-panel.js';
import { Stepper } from './stepper.js';
import type { Reviewing } from './use-review.js';
import { viewpointOf } from './viewpoint.js';
import './replay.css';

/** Safari throws if a page changes its address over 100 times in 30 seconds. */
const REST_MS = 400;

/** A moment of a game, and whose view of it. A null seat is a spectator. */
export interface ReplayPosition {
  readonly seq: number;
  readonly seat: number | null;
}

interface Props {
  recording: Recording;
  start: ReplayPosition;
  /** The viewer's, if they played. */
  ownSeat?: number | undefined;
  /** Told where the player has stopped. */
  onRest?: (place: ReplayPosition) => void;
  /** The way out. */
  exit: ComponentChild;
  /** Only a game on this server has a review. */
  reviewing?: Reviewing;
  /** Puts the costliest decisions first, and the focus on them. */
  startsAtReview?: boolean;
}

/** Steps through a finished game, a sentence at a time, as any one seat saw it then. */
export function Replay(props: Props) {
  const { recording, start, ownSeat, onRest, exit, reviewing, startsAtReview } = props;
  const { kit } = recording;
  const [seat, setSeat] = useState(start.seat);
  const viewpoint = useMemo(() => viewpointOf(recording, seat, ownSeat), [recording, seat]);
  const { events, lines, recaps } = viewpoint;
  // The first sentence is the deal, which has no table to show.
  const steps = lines.slice(1);
  const [step, setStep] = useState(() => stepBefore(steps, start.seq + 1));
  const rounds = steps.flatMap(({ opens }, index) => (opens ? index : []));
  const { seq, text } = itemAt(steps, step);
  const game = viewpoint.gameAt(seq);
  const soFar = lines.filter((entry) => entry.seq <= seq);
  const recapsSoFar = recaps.filter((recap) => recap.seq <= seq);

  const review = reviewing?.review;
  const costliest = useMemo(() => costliestOf(viewpoint, review), [viewpoint, review]);
  const marked = costliest.map((decision) => stepBefore(steps, decision.seq));
  const upcoming = costliest.filter((_, index) => marked[index] === step);
  const dock = useRef<HTMLElement>(null);

  function show(place: ReplayPosition) {
    setSeat(place.seat);
    setStep(stepBefore(steps, place.seq + 1));
    scrollTo(0, 0);
    dock.current?.focus({ preventScroll: true });
  }

  const graph = review?.status === 'ready' && (
    <section class="panel" aria-label="Chances of winning">
      <h2>Chances of winning</h2>
      <Chances
        game={viewpoint.gameAt()}
        review={review}
        seq={seq}
        onPick={(at) => show({ seq: at, seat })}
      />
    </section>
  );

  const { hash } = location;
  // The player may have left in the meantime, before this page is unmounted.
  useTimeout(() => location.hash === hash && onRest?.({ seq, seat }), REST_MS, [seq, seat]);

  return (
    <div class="room stack replay">
      <header class="room-head hstack wide">
        <hgroup class="cluster">
          <h1 class="name">{titleOf(game)}</h1>
          <p>{stageOf(kit.words, game)}</p>
        </hgroup>
        <div class="replay-tools">
          <Choice<number | null>
            label="Seen by"
            value={seat}
            choices={[
              [null, 'A spectator'],
              ...game.players.map((one) => [one.seat, who(recording.game, one.seat)] as const),
            ]}
            onChange={setSeat}
          />
          {exit}
        </div>
      </header>
      <div class="play">
        {game.result ? (
          <section class="felt results" aria-label="Final standings">
            <Standings kit={kit} game={game} events={events} />
          </section>
        ) : (
          <kit.Table
            game={game}
            events={events.slice(0, seq)}
            // A recap would hide the position that the decision was made in.
            recap={upcoming.length > 0 ? undefined : recaps.find((recap) => recap.seq === seq)}
            latest={<Latest kit={kit} game={game} lines={soFar} recaps={recapsSoFar} />}
          />
        )}
        <section ref={dock} class="dock stack" aria-label="Replay" tabIndex={-1} data-refocus>
          <header class="cluster">
            <h2>
              Step {step + 1} of {steps.length}
            </h2>
            <small class="purse">Event {seq}</small>
          </header>
          <div class="replay-notes" role="group" aria-label="This step" tabIndex={0}>
            <p>
              <b>{text}</b>
            </p>
            {upcoming.map((decision) => (
              <CostNote key={decision.seq} decision={decision} />
            ))}
            <LegalMoves kit={kit} game={game} />
          </div>
          <Stepper
            step={step}
            last={steps.length - 1}
            marked={marked.slice(0, MOST_SHOWN)}
            rounds={rounds}
            onChange={setStep}
          />
        </section>
      </div>
      <div class="side stack">
        {!startsAtReview && graph}
        {reviewing && (
          <ReviewPanel
            reviewing={reviewing}
            costliest={costliest}
            current={upcoming}
            takesFocus={startsAtReview}
            onPick={(decision) => show({ ...decision, seq: decision.seq - 1 })}
          />
        )}
        {startsAtReview && graph}
        <aside class="panel" aria-label="History">
          <h2>So far</h2>
          <section class="tab" aria-label="The moves so far" tabIndex={0}>
            <History lines={soFar} isNew={() => false} />
          </section>
        </aside>
      </div>
    </div>
  );
}
