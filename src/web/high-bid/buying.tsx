import { useState } from 'preact/hooks';
import { sum } from '../../base/lists.js';
import { dollars } from '../../base/money.js';
import type { Schemas } from '../../client/index.js';
import { priceOf } from '../../engine/high-bid/catalogue.js';
import { MARKET_NAMES } from '../../engine/high-bid/components.js';
import { scoreOf } from '../../engine/high-bid/scoring.js';
import type { ControlsProps } from '../kit.js';
import { FinalMove } from '../table/move.js';
import { BreakWarning } from './break-warning.js';
import type { HighBid } from './catalogue.js';
import { changed, ownHolding, setsOnlyIn } from './holding.js';
import { PiecePick } from './piece-pick.js';

interface Props extends ControlsProps<HighBid> {
  legal: Schemas['LegalBuy'];
  back: () => void;
}

export function Buying({ game, legal, play, back }: Props) {
  const { catalogue } = game.options;
  const [basket, setBasket] = useState<{ market: Schemas['HighBidMarket']; cards: string[] }>();
  const cards = basket?.cards ?? [];
  const total = basket ? sum(cards.map((card) => priceOf(catalogue, card, basket.market))) : 0;
  const before = ownHolding(game);
  const after = changed(before, { cash: -total, buyers: -1, gains: cards });
  const broken = cards.length > 0 ? setsOnlyIn(game, before, after) : [];
  const scores = [before, after].map((holding) => dollars(scoreOf(catalogue, holding)));

  function toggle(market: Schemas['HighBidMarket'], card: string) {
    const kept = market === basket?.market ? cards.filter((other) => other !== card) : [];
    setBasket({ market, cards: cards.includes(card) ? kept : [...kept, card] });
  }
  const hasRoomFor = (price: number) =>
    cards.length < legal.maxCards && total + price <= legal.budget;

  return (
    <>
      <div class="picks cluster pieces">
        {legal.markets.map(({ market, offers }) => (
          <fieldset key={market} class={`stall at-${market}`}>
            <legend class="awning">
              <span>{`${MARKET_NAMES[market]}, ${market}%`}</span>
            </legend>
            {offers.map(({ card, price }) => (
              <PiecePick
                key={card}
                game={game}
                card={card}
                price={price}
                picked={cards.includes(card)}
                unavailable={
                  market === basket?.market && !cards.includes(card) && !hasRoomFor(price)
                }
                onPick={() => toggle(market, card)}
              />
            ))}
          </fieldset>
        ))}
      </div>
      <BreakWarning action="Giving up the Buyer" sets={broken} />
      <FinalMove
        onBack={back}
        unready={cards.length === 0}
        effect={
          cards.length === 0
            ? 'from one market; it ends your selling'
            : `and a Buyer; your score goes from ${scores.join(' to ')}`
        }
        onPlay={() => basket && play({ type: 'buy', ...basket })}
      >
        {cards.length === 0
          ? `Pick up to ${legal.maxCards}`
          : `Buy ${cards.length} for ${dollars(total)}`}
      </FinalMove>
    </>
  );
}
