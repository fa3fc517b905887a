import { useState } from 'preact/hooks';
import { findLegal } from '../../client/index.js';
import { priceOf } from '../../engine/high-bid/catalogue.js';
import { sum } from '../../engine/lists.js';
import type { ControlsProps } from '../kit.js';
import { Bidding, Move } from '../table/move.js';
import type { Schemas } from '../../client/index.js';
import { Amount } from '../ui/amount.js';
import { useRefocus } from '../ui/focus.js';
import { Pick } from '../ui/pick.js';
import { counted, dollars, isolated } from '../words.js';
import { PieceCard, progressOn } from './cards.js';
import { pieceOf, type HighBid } from './catalogue.js';

type Props = ControlsProps<HighBid>;
type TradeStepProps = Props & { back: () => void };

export function Controls(props: Props) {
  const { game, play } = props;
  const sealed = findLegal(game, 'sealedBid');
  if (sealed) return <SealedBid {...props} range={sealed} />;
  if (findLegal(game, 'done')) return <Trading {...props} />;
  return (
    <Bidding
      range={findLegal(game, 'bid')}
      cash={game.state.mine?.cash ?? 0}
      passOutcome="drop out, pay nothing"
      play={play}
    />
  );
}

function SealedBid({ range, play }: Props & { range: Schemas['LegalSealedBid'] }) {
  const [amount, setAmount] = useState(range.min);
  return (
    <>
      <Amount label="Your sealed bid" value={amount} range={range} onChange={setAmount} />
      <div class="moves">
        <Move
          primary={amount > 0}
          outcome={
            amount > 0
              ? 'secret and final; you pay only if it wins'
              : 'or raise it, to try for the Buyer'
          }
          onPlay={() => play({ type: 'sealedBid', amount })}
        >
          {amount > 0 ? `Seal a bid of ${dollars(amount)}` : 'Seal no bid'}
        </Move>
      </div>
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
      <div key={step} class="moves">
        <Back back={back} />
        <Move
          primary
          outcome={`you score ${dollars(mine?.score ?? 0)}; others may have more`}
          onPlay={() => play({ type: 'callEnd' })}
        >
          End the game now
        </Move>
      </div>
    );
  }
  return (
    <div class="moves wrapping">
      {sell && (
        <Move
          outcome={`${counted(trade?.salesLeft ?? 0, 'sale')} left`}
          onPlay={() => setStep('sell')}
        >
          Sell…
        </Move>
      )}
      {buy && (
        <Move outcome="uses a Buyer" onPlay={() => setStep('buy')}>
          Buy…
        </Move>
      )}
      {findLegal(game, 'callEnd') && (
        <Move outcome="score the game" onPlay={() => setStep('callEnd')}>
          Call the end…
        </Move>
      )}
      <Move
        primary
        outcome={lotsLeft > 0 ? 'next lot' : 'ends the game'}
        onPlay={() => play({ type: 'done' })}
      >
        Done
      </Move>
    </div>
  );
}

function Back({ back }: { back: () => void }) {
  return (
    <button type="button" onClick={back}>
      Back
    </button>
  );
}

function Selling({ game, cards, play, back }: TradeStepProps & { cards: readonly string[] }) {
  const [card, setCard] = useState<string | null>(null);
  return (
    <>
      <div class="picks" role="group" aria-label="Pieces you can sell">
        {cards.map((held) => (
          <Pick key={held} picked={held === card} onPick={() => setCard(held)}>
            <PieceCard game={game} card={held} />
            <small>have {progressOn(game, held)}</small>
          </Pick>
        ))}
      </div>
      <div class="moves">
        <Back back={back} />
        <Move
          primary
          unready={card === null}
          outcome={card === null ? 'the dice set its price' : prospectsOf(game, card)}
          onPlay={() => card !== null && play({ type: 'sell', card })}
        >
          {card === null ? 'Pick a piece' : `Roll to sell ${isolated(pieceOf(game, card).name)}`}
        </Move>
      </div>
    </>
  );
}

function prospectsOf(game: HighBid, card: string): string {
  const { catalogue, marketDie } = game.options;
  const prices = marketDie
    .filter((face) => face !== 0)
    .map((face) => priceOf(catalogue, card, face));
  if (prices.length === 0) return 'the others bid for it';
  const range = new Set([Math.min(...prices), Math.max(...prices)].map(dollars));
  return `get ${[...range].join(' to ')}${marketDie.includes(0) ? '; on a 0 the others bid' : ''}`;
}

function Buying({ game, legal, play, back }: TradeStepProps & { legal: Schemas['LegalBuy'] }) {
  const [basket, setBasket] = useState<{ market: Schemas['HighBidMarket']; cards: string[] }>();
  const cards = basket?.cards ?? [];
  const total = basket
    ? sum(cards.map((card) => priceOf(game.options.catalogue, card, basket.market)))
    : 0;

  function toggle(market: Schemas['HighBidMarket'], card: string) {
    const kept = market === basket?.market ? cards.filter((other) => other !== card) : [];
    setBasket({ market, cards: cards.includes(card) ? kept : [...kept, card] });
  }
  const hasRoomFor = (price: number) =>
    cards.length < legal.maxCards && total + price <= legal.budget;

  return (
    <>
      <div class="picks">
        {legal.markets.map(({ market, offers }) => (
          <div key={market} class="stall" role="group" aria-label={`${market}% market`}>
            <b aria-hidden="true">{market}% market</b>
            {offers.map(({ card, price }) => (
              <Pick
                key={card}
                picked={cards.includes(card)}
                unavailable={
                  market === basket?.market && !cards.includes(card) && !hasRoomFor(price)
                }
                onPick={() => toggle(market, card)}
              >
                <PieceCard game={game} card={card} />
                <b>{dollars(price)}</b> <small>have {progressOn(game, card)}</small>
              </Pick>
            ))}
          </div>
        ))}
      </div>
      <div class="moves">
        <Back back={back} />
        <Move
          primary
          unready={cards.length === 0}
          outcome={cards.length === 0 ? 'from one market' : 'uses a Buyer, and ends your selling'}
          onPlay={() => basket && play({ type: 'buy', ...basket })}
        >
          {cards.length === 0
            ? `Pick up to ${legal.maxCards}`
            : `Buy ${cards.length} for ${dollars(total)}`}
        </Move>
      </div>
    </>
  );
}
