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
        <div key={market} class="market hstack">
          <h3>
            {market}% <small>{MARKET_NAMES[market]}</small>
          </h3>
          {markets[market].length === 0 && <p class="hint">Empty</p>}
          <ul class="cluster">
            {markets[market].map((card) => {
              const { name, set } = pieceOf(game, card);
              const wanted = heldOfSet(game, card) > 0;
              return (
                <li key={card} class={wanted ? 'hstack wanted' : 'hstack'} title={name}>
                  <Emblem set={set} />
                  <span>
                    <bdi class="name">{set.name}</bdi>{' '}
                    <b>{dollars(priceOf(catalogue, card, market))}</b>
                    {wanted && <small class="name">have {progressOn(game, card)}</small>}
                  </span>
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </section>
  );
}
