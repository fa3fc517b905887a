import { useState } from 'preact/hooks';
import { dollars } from '../../base/money.js';
import { counted } from '../../base/words.js';
import { findLegal, type Schemas } from '../../client/index.js';
import type { ControlsProps } from '../kit.js';
import { Bidding, FinalMove, Move } from '../table/move.js';
import { Amount } from '../ui/amount.js';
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
  const [amount, setAmount] = useState(range.min);
  return (
    <>
      <Amount label="Your sealed bid" value={amount} range={range} onChange={setAmount} />
      <FinalMove
        primary={amount > 0}
        effect={
          amount > 0
            ? 'secret and final; you pay only if it wins'
            : 'or raise it, to try for the Buyer'
        }
        onPlay={() => play({ type: 'sealedBid', amount })}
      >
        {amount > 0 ? `Seal a bid of ${dollars(amount)}` : 'Seal no bid'}
      </FinalMove>
    </>
  );
}

function Trading(props: Props) {
  const { game, play } = props;
  const [step, setStep] = useState<'sell' | 'buy' | 'callEnd' | null>(null);
  const back = () => setStep(null);
  const [sell, buy] = [findLegal(game, 'sell'), findLegal(game, 'buy')];
  const { trade, lotsLeft, mine } = game.state;
  useRefocus(step);

  if (step === 'sell' && sell) return <Selling {...props} back={back} cards={sell.cards} />;
  if (step === 'buy' && buy) return <Buying {...props} back={back} legal={buy} />;
  if (step === 'callEnd') {
    return (
      <FinalMove
        onBack={back}
        effect={`you score ${dollars(mine?.score ?? 0)}; others may have more`}
        onPlay={() => play({ type: 'callEnd' })}
      >
        End the game now
      </FinalMove>
    );
  }
  return (
    <div class="moves wrapping">
      {sell && (
        <Move
          effect={`${counted(trade?.salesLeft ?? 0, 'sale')} left`}
          onPlay={() => setStep('sell')}
        >
          Sell…
        </Move>
      )}
      {buy && (
        <Move effect="uses a Buyer" onPlay={() => setStep('buy')}>
          Buy…
        </Move>
      )}
      {findLegal(game, 'callEnd') && (
        <Move effect="score the game" onPlay={() => setStep('callEnd')}>
          Call the end…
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
