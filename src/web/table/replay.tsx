import { useEffect, useState } from 'preact/hooks';
import { isDealt } from '../kit.js';
import { useSession } from '../session.js';
import { Loading } from '../ui/controls.js';
import { useLoad } from '../ui/requests.js';
import { Latest, type Entry } from './history.js';
import type { GameProps } from './game-props.js';

const STEP_MS = 900;
/** Debounces the slider, so that dragging it does not fetch every step. */
const SETTLE_MS = 60;

interface Props extends GameProps {
  story: Entry[];
  onClose: () => void;
}

/** Steps through a finished game, a sentence at a time, as the viewer saw it then. */
export function Replay({ kit, game, live, story, onClose }: Props) {
  const { api } = useSession();
  // The first sentence is the deal and the last the result, and neither has a table to show.
  const steps = story.slice(1, -1);
  const last = steps.length - 1;
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const wanted = steps[step]?.seq ?? game.seq;
  const [atSeq, setAtSeq] = useState(wanted);
  const { value: past, error } = useLoad(
    () => api.get('/v1/games/{id}', { path: { id: game.id }, query: { atSeq } }),
    [atSeq],
  );

  useEffect(() => {
    const timer = setTimeout(() => setAtSeq(wanted), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  useEffect(() => {
    if (step === last) setPlaying(false);
    if (!playing || past?.seq !== wanted) return undefined;
    const timer = setTimeout(() => setStep(Math.min(last, step + 1)), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, past]);

  function togglePlay() {
    if (step === last) setStep(0);
    setPlaying(!playing);
  }
  return (
    <>
      {past && isDealt(past) ? (
        <kit.Table
          game={past}
          events={live.events.slice(0, past.seq)}
          latest={<Latest story={story.filter(({ seq }) => seq <= past.seq)} />}
        />
      ) : (
        <Loading error={error} />
      )}
      <section class="dock" aria-label="Replay" tabIndex={-1} data-refocus>
        <header>
          <h2>
            Step {step + 1} of {steps.length}
          </h2>
          <span class="purse">{past && isDealt(past) && kit.stage(past)}</span>
        </header>
        <div class="amount">
          <button
            type="button"
            aria-label="Step back"
            onClick={() => setStep(Math.max(0, step - 1))}
          >
            ‹
          </button>
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={step}
            onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
          />
          <button
            type="button"
            aria-label="Step forward"
            onClick={() => setStep(Math.min(last, step + 1))}
          >
            ›
          </button>
        </div>
        <div class="moves">
          <button type="button" onClick={onClose}>
            Back to the result
          </button>
          <button type="button" class="primary" onClick={togglePlay}>
            {playing ? 'Pause' : 'Play'}
          </button>
        </div>
      </section>
    </>
  );
}
