import { useState } from 'preact/hooks';
import { dollars } from '../../base/money.js';
import { counted } from '../../base/words.js';
import { findLegal, type Schemas } from '../../client/index.js';
import type { ControlsProps } from '../kit.js';
import { ArmedButton, Bidding, FinalMove, Move } from '../table/move.js';
import { Amount, useAmount } from '../ui/amount.js';
import { useRefocus } from '../ui/focus.js';
import { Buying } from './buying.js';
import type { HighBid } from './catalogue.js';
import { Selling } from './selling.js';

type Props = ControlsProps<HighBid>;

export function Controls(props: Props) {
  const { game, play } = props;
  const sealed = findLegal(game, 'sealedBid');
  if (sealed) return <SealedBid {...props} range={sealed} />;
  if (findLegal(game, 'done')) return <Trading {...props} />;
  return (
    <Bidding
      game={game}
      cash={game.state.mine?.cash ?? 0}
      passEffect="drop out, pay nothing"
      play={play}
    />
  );
}

function SealedBid({ range, play }: Props & { range: Schemas['LegalSealedBid'] }) {
  const sum = useAmount(range.min, range);
  const { amount, fault } = sum;
  const effect = amount
    ? 'secret and final; you pay only if it wins'
    : 'or raise it, to try for the Buyer';
  const sealing = amount ? `Seal a bid of ${dollars(amount)}` : 'Seal no bid';
  return (
    <>
      <Amount label="Your sealed bid" sum={sum} />
      <FinalMove
        primary={amount !== 0}
        unready={amount === null}
        effect={fault ?? effect}
        onPlay={() => amount !== null && play({ type: 'sealedBid', amount })}
      >
        {amount === null ? 'Not a bid' : sealing}
      </FinalMove>
    </>
  );
}

function Trading(props: Props) {
  const { game, play } = props;
  const [step, setStep] = useState<'sell' | 'buy' | null>(null);
  const back = () => setStep(null);
  const [sell, buy] = [findLegal(game, 'sell'), findLegal(game, 'buy')];
  const { trade, lotsLeft, mine } = game.state;
  useRefocus(step);

  if (step === 'sell' && sell) return <Selling {...props} back={back} cards={sell.cards} />;
  if (step === 'buy' && buy) return <Buying {...props} back={back} legal={buy} />;
  return (
    <div class="moves wrapping">
      {sell && (
        <ArmedButton
          effect={`${counted(trade?.salesLeft ?? 0, 'sale')} left`}
          onPlay={() => setStep('sell')}
        >
          Sell…
        </ArmedButton>
      )}
      {buy && (
        <ArmedButton effect="uses a Buyer" onPlay={() => setStep('buy')}>
          Buy…
        </ArmedButton>
      )}
      {findLegal(game, 'callEnd') && (
        <Move
          alwaysAsks
          effect={`you score ${dollars(mine?.score ?? 0)}; others may have more`}
          onPlay={() => play({ type: 'callEnd' })}
        >
          Call the end
        </Move>
      )}
      <Move
        primary
        effect={lotsLeft > 0 ? 'next lot' : 'ends the game'}
        onPlay={() => play({ type: 'done' })}
      >
        Done
      </Move>
    </div>
  );
}
