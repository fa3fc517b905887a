import { useState } from 'preact/hooks';
import { dollars } from '../../base/money.js';
import { findLegal } from '../../client/index.js';
import type { ControlsProps } from '../kit.js';
import { Bidding, FinalMove } from '../table/move.js';
import { Selectable } from '../ui/selectable.js';
import { PropertyCard } from './cards.js';
import type { ForSale } from './game.js';

export function Controls({ game, play }: ControlsProps<ForSale>) {
  const { state } = game;
  const [card, setCard] = useState<number | null>(null);
  const select = findLegal(game, 'select');
  if (!select) {
    const { card: taken = 0, cost = 0 } = findLegal(game, 'pass') ?? {};
    return (
      <Bidding
        game={game}
        cash={state.mine?.cash ?? 0}
        passEffect={`take ${taken}, pay ${cost === 0 ? 'nothing' : dollars(cost)}`}
        play={play}
      />
    );
  }

  const [least, most] = [Math.min(...state.table), Math.max(...state.table)];
  return (
    <>
      <div
        class="picks cluster properties"
        style={{ '--across': Math.min(select.cards.length, 8) }}
        role="group"
        aria-label="Your properties"
      >
        {select.cards.map((held) => (
          <Selectable key={held} picked={held === card} onPick={() => setCard(held)}>
            <PropertyCard card={held} />
          </Selectable>
        ))}
      </div>
      <FinalMove
        unready={card === null}
        effect={`the highest gets ${dollars(most)}, the lowest ${dollars(least)}`}
        onPlay={() => card !== null && play({ type: 'select', card })}
      >
        {card === null ? 'Pick a property to sell' : `Sell the ${card}`}
      </FinalMove>
    </>
  );
}
