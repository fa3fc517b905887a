import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Costly } from './costliest.js';
import { ReviewStatus } from './review-status.js';
import type { Reviewing } from './use-review.js';

/** The rest are shown on request. */
export const MOST_SHOWN = 5;

interface Props {
  reviewing: Reviewing;
  costliest: readonly Costly[];
  /** Those that the table is about to show. */
  current: readonly Costly[];
  takesFocus?: boolean | undefined;
  onPick: (decision: Costly) => void;
}

/** The costliest decisions of the seat on show, each of which leads to its moment. */
export function ReviewPanel(props: Props) {
  const { reviewing, takesFocus } = props;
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
      <h2>Costliest decisions</h2>
      <Findings {...props} />
    </section>
  );
}

function Findings({ reviewing, costliest, current, onPick }: Props) {
  const { review } = reviewing;
  const [showsAll, setShowsAll] = useState(false);
  if (review?.status !== 'ready') return <ReviewStatus reviewing={reviewing} />;
  return (
    <>
      {costliest.length === 0 ? (
        <p>The expert bot found no decision that clearly cost anything.</p>
      ) : (
        <ol class="moments">
          {(showsAll ? costliest : costliest.slice(0, MOST_SHOWN)).map((decision) => (
            <li key={decision.seq}>
              <button
                type="button"
                aria-current={current.includes(decision)}
                onClick={() => onPick(decision)}
              >
                <b class="cost">{decision.figure}</b>
                <span>
                  <small>{decision.stage}</small> {decision.text}
                </span>
              </button>
            </li>
          ))}
        </ol>
      )}
      {costliest.length > MOST_SHOWN && (
        <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll
            ? `Show only the top ${MOST_SHOWN}`
            : `Show all ${costliest.length} costly decisions`}
        </button>
      )}
      <p class="hint">
        A cost is the chance of winning that was lost, or money once the game was all but decided.
        It is estimated from only what the player could see.{' '}
        {review.truncated && 'This game is so long that only its first part was reviewed.'}
      </p>
    </>
  );
}

/** On the step before a costly decision. */
export function CostNote({ decision: { text, loss } }: { decision: Costly }) {
  return (
    <p class="cost-note">
      <b>Next:</b> {text} {loss}
    </p>
  );
}
