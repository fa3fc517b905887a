import { createContext, type ComponentChildren } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { dollars } from '../../base/money.js';
import { findLegal, type Action, type Game } from '../../client/index.js';
import { Amount, useAmount } from '../ui/amount.js';
import { Dialog } from '../ui/dialog.js';
import { useIsArmed } from './arming.js';
import { isOn } from './switches.js';

const NO_BID = { min: 0, max: 0, step: 1 };

/** Whether an answer to the prompt is being sent. */
export const IsSendingMove = createContext(false);

interface MoveProps {
  onPlay: () => void;
  /** What the move will cost or bring. */
  effect?: string;
  /** Enter in its form's field presses it too. */
  primary?: boolean;
  unready?: boolean;
  children: ComponentChildren;
}

/** A button in the dock, where one takes another's place under the player's finger. */
export function ArmedButton({ onPlay, effect, primary, unready, children }: MoveProps) {
  const isArmed = useIsArmed();
  const ready = !useContext(IsSendingMove) && isArmed && !unready;
  return (
    <button
      type={primary ? 'submit' : 'button'}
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

/** Commits to a move. It asks first if the player wants that, or if it `alwaysAsks`. */
export function Move({ alwaysAsks, ...move }: MoveProps & { alwaysAsks?: boolean }) {
  const [isAsking, setAsking] = useState(false);
  const press = () => (alwaysAsks || isOn('confirmMoves') ? setAsking(true) : move.onPlay());
  const lead = (
    <>
      <h2>{move.children}?</h2>
      <p class="effect">{move.effect}</p>
    </>
  );
  return (
    <>
      <ArmedButton {...move} onPlay={press} />
      {isAsking && (
        <Dialog class="confirm-move" lead={lead} onClose={() => setAsking(false)}>
          {(close) => (
            <div class="moves">
              <button type="button" onClick={close}>
                Go back
              </button>
              <ArmedButton
                primary
                onPlay={() => {
                  close();
                  move.onPlay();
                }}
              >
                Confirm
              </ArmedButton>
            </div>
          )}
        </Dialog>
      )}
    </>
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
  const sum = useAmount(range?.min ?? 0, range ?? NO_BID);
  const { amount, fault } = sum;
  return (
    <>
      {range ? (
        <Amount label="Your bid" sum={sum} />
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
            unready={amount === null}
            effect={fault ?? `${dollars(cash - (amount ?? 0))} left if it wins`}
            onPlay={() => amount !== null && play({ type: 'bid', amount })}
          >
            {amount === null ? 'Not a bid' : `Bid ${dollars(amount)}`}
          </Move>
        )}
      </div>
    </>
  );
}
