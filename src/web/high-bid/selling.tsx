import { useState } from 'preact/hooks';
import { dollarRange } from '../../base/money.js';
import { priceOf } from '../../engine/high-bid/catalogue.js';
import type { ControlsProps } from '../kit.js';
import { FinalMove } from '../table/move.js';
import { isolated } from '../words.js';
import { BreakWarning } from './break-warning.js';
import { heldOfSet, pieceOf, cardName, type HighBid } from './catalogue.js';
import { changed, ownHolding, setsOnlyIn } from './holding.js';
import { PiecePick } from './piece-pick.js';

interface Props extends ControlsProps<HighBid> {
  cards: readonly string[];
  back: () => void;
}

export function Selling({ game, cards, play, back }: Props) {
  const [card, setCard] = useState<string | null>(null);
  const holding = ownHolding(game);
  const brokenBy = (loses: string) => setsOnlyIn(game, holding, changed(holding, { loses }));
  const broken = card === null ? [] : brokenBy(card);
  const missing = (held: string) => pieceOf(game, held).set.pieces.length - heldOfSet(game, held);
  const offered = game.state.trade?.offered ?? [];
  const justWon = holding.cards.find((held) => !cards.includes(held) && !offered.includes(held));
  return (
    <>
      <div class="picks cluster pieces" role="group" aria-label="Pieces you can sell">
        {/* Those furthest from a whole set come first. */}
        {cards
          .toSorted((a, b) => missing(b) - missing(a))
          .map((held) => (
            <PiecePick
              key={held}
              game={game}
              card={held}
              price={pieceOf(game, held).value}
              warning={brokenBy(held).length > 0 ? 'Breaks a set' : undefined}
              picked={held === card}
              onPick={() => setCard(held)}
            />
          ))}
        {justWon && (
          <p class="hint">
            You just won {cardName(game, justWon)}, so it cannot be sold in this trade.
          </p>
        )}
      </div>
      <BreakWarning action="Selling it" sets={broken} />
      <FinalMove
        onBack={back}
        unready={card === null}
        effect={card === null ? 'the dice set its price' : prospectsOf(game, card)}
        onPlay={() => card !== null && play({ type: 'sell', card })}
      >
        {card === null ? 'Pick a piece' : `Roll to sell ${isolated(pieceOf(game, card).name)}`}
      </FinalMove>
    </>
  );
}

function prospectsOf(game: HighBid, card: string): string {
  const { catalogue, marketDie } = game.options;
  const prices = marketDie
    .filter((face) => face !== 0)
    .map((face) => priceOf(catalogue, card, face));
  if (prices.length === 0) return 'the others bid for it';
  const range = dollarRange({ min: Math.min(...prices), max: Math.max(...prices) });
  return `get ${range}${marketDie.includes(0) ? '; on a 0 the others bid' : ''}`;
}
