import type { ComponentProps } from 'preact';
import { dollars } from '../../base/money.js';
import { Selectable } from '../ui/selectable.js';
import { Emblem } from './cards.js';
import { heldOfSet, pieceOf, type HighBid } from './catalogue.js';

interface Props extends Omit<ComponentProps<typeof Selectable>, 'children'> {
  game: HighBid;
  card: string;
  price: number;
  warning?: string | undefined;
}

/** A piece to sell or buy. It is not drawn as a card, whose text would be too small at this size. */
export function PiecePick({ game, card, price, warning, ...pick }: Props) {
  const { name, set } = pieceOf(game, card);
  return (
    <Selectable {...pick}>
      <Emblem set={set} piece={name} />
      <span class="piece-facts lines" title={name}>
        <bdi>{set.name}</bdi> <span class="unseen">{name}</span>{' '}
        <span>
          <b>{dollars(price)}</b> <span class="if-room">have&nbsp;</span>
          {heldOfSet(game, card)}/{set.pieces.length}
        </span>{' '}
        {warning && <span class="fault">{warning}</span>}
      </span>
    </Selectable>
  );
}
