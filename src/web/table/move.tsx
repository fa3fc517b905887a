import { createContext, type ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { dollars } from '../../base/money.js';
import { findLegal, type Action, type Game } from '../../client/index.js';
import { Amount } from '../ui/amount.js';

/** A new button ignores clicks for this long: they were meant for the button that it replaced. */
export const ARMING_MS = 350;

/** Whether an answer to the prompt is being sent. */
export const IsSendingMove = createContext(false);

interface MoveProps {
  onPlay: () => void;
  /** What the move will cost or bring. */
  effect?: string;
  primary?: boolean;
  unready?: boolean;
  children: ComponentChildren;
}

/** A button that commits to a move. */
export function Move({ onPlay, effect, primary, unready, children }: MoveProps) {
  const [armed, setArmed] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  const ready = !useContext(IsSendingMove) && armed && !unready;
  return (
    <button
      type="button"
      class={primary && !unready ? 'move primary' : 'move'}
      aria-disabled={!ready}
      // Neither the second half of a double click nor a held key is a new decision.
      onClick={({ detail }) => {
        if (ready && detail < 2) onPlay();
      }}
      onKeyDown={(event) => {
        if (event.repeat && event.key === 'Enter') event.preventDefault();
      }}
    >
      <strong>{children}</strong> {effect && <small>{effect}</small>}
    </button>
  );
}

/** The one move that ends a decision, beside a way back to an earlier step if there is one. */
export function FinalMove({ onBack, ...move }: MoveProps & { onBack?: () => void }) {
  return (
    <div class="moves">
      {onBack && (
        <button type="button" onClick={onBack}>
          Back
        </button>
      )}
      <Move primary {...move} />
    </div>
  );
}

interface BiddingProps {
  game: Game;
  cash: number;
  passEffect: string;
  play: (action: Action) => void;
}

/** A turn in an open auction. */
export function Bidding({ game, cash, passEffect, play }: BiddingProps) {
  const range = findLegal(game, 'bid');
  const [amount, setAmount] = useState(range?.min ?? 0);
  return (
    <>
      {range ? (
        <Amount label="Your bid" value={amount} range={range} onChange={setAmount} />
      ) : (
        <p class="hint">You cannot afford to bid.</p>
      )}
      <div class="moves">
        <Move effect={passEffect} onPlay={() => play({ type: 'pass' })}>
          Pass
        </Move>
        {range && (
          <Move
            primary
            effect={`${dollars(cash - amount)} left if it wins`}
            onPlay={() => play({ type: 'bid', amount })}
          >
            Bid {dollars(amount)}
          </Move>
        )}
      </div>
    </>
  );
}
