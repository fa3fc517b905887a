import { useLayoutEffect, useRef } from 'preact/hooks';
import { explain } from '../ui/explain.js';
import { Alert } from '../ui/layout.js';
import type { Costly } from './costliest.js';
import type { Reviewing } from './use-review.js';

interface Props {
  reviewing: Reviewing;
  isOneSeat: boolean;
  costliest: readonly Costly[];
  /** Those that the table is about to show. */
  current: readonly Costly[];
  takesFocus?: boolean | undefined;
  onPick: (decision: Costly) => void;
}

/** The costliest decisions of the seat on show, each of which leads to its moment. */
export function ReviewPanel(props: Props) {
  const { reviewing, isOneSeat, takesFocus } = props;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) panel.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    // On a phone it is under the table, and the list makes it longer.
    if (document.activeElement === panel.current)
      panel.current?.scrollIntoView({ block: 'nearest' });
  }, [reviewing.review?.status === 'ready']);
  return (
    <section ref={panel} class="panel review" aria-label="Review" tabIndex={-1}>
      <h2>{isOneSeat ? 'Your' : 'The'} costliest decisions</h2>
      <Findings {...props} />
    </section>
  );
}

function Findings({ reviewing: { review, error, retry }, costliest, current, onPick }: Props) {
  if (error !== undefined) {
    return (
      <>
        <Alert>The review could not be loaded. {explain(error)}</Alert>
        <button type="button" onClick={retry}>
          Ask again
        </button>
      </>
    );
  }
  if (review?.status !== 'ready') {
    return (
      <label class="hint">
        The expert bot is going through the game…
        <progress value={review?.progress ?? 0} />
      </label>
    );
  }
  return (
    <>
      {costliest.length === 0 ? (
        <p>The expert bot found no decision that clearly cost anything.</p>
      ) : (
        <ol>
          {costliest.map((decision) => (
            <li key={decision.seq}>
              <button
                type="button"
                aria-current={current.includes(decision)}
                onClick={() => onPick(decision)}
              >
                <b class="cost">−{decision.percent}%</b>
                <span>
                  <small>{decision.stage}</small> {decision.text}
                </span>
              </button>
            </li>
          ))}
        </ol>
      )}
      <p class="hint">
        A cost is the chance of winning that was lost, as estimated from only what the player could
        see. {review.truncated && 'This game is so long that only its first part was reviewed.'}
      </p>
    </>
  );
}

/** On the step before a costly decision. */
export function CostNote({ decision: { text, percent } }: { decision: Costly }) {
  return (
    <p class="cost-note">
      <b>Next:</b> {text} That cost about {percent}% in the chance of winning.
    </p>
  );
}
