import { dollars } from '../../base/money.js';
import { priceOf } from '../../engine/high-bid/catalogue.js';
import { MARKET_NAMES, MARKETS } from '../../engine/high-bid/components.js';
import type { Dealt } from '../kit.js';
import { Emblem, progressOn } from './cards.js';
import { heldOfSet, pieceOf, type HighBid } from './catalogue.js';

export function Markets({ game }: { game: Dealt<HighBid> }) {
  const { markets } = game.state;
  const { catalogue } = game.options;
  return (
    <section class="panel markets">
      <h2>Markets</h2>
      {MARKETS.map((market) => (
        <div key={market} class={`market at-${market}`}>
          <h3 class="awning">
            <span>{`${MARKET_NAMES[market]}, ${market}%`}</span>
          </h3>
          <ul class="shelves">
            {markets[market].length === 0 && <li class="bare">Nothing for sale</li>}
            {markets[market].map((card) => {
              const { name, set } = pieceOf(game, card);
              const wanted = heldOfSet(game, card) > 0;
              return (
                <li key={card} class={wanted ? 'wanted' : ''} title={name}>
                  <bdi>{set.name}</bdi>
                  {wanted && <small>have {progressOn(game, card)}</small>}
                  <Emblem set={set} piece={name} />
                  <b class="price-tag">{dollars(priceOf(catalogue, card, market))}</b>
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </section>
  );
}
