import type { NewOrder } from '../../client/index.js';
import type { OrderFieldsProps } from '../kit.js';
import { Choice } from '../ui/fields.js';
import type { ForSale } from './game.js';

/** Passing takes the lowest card left, so an order may accept one between the worst and best. */
export function OrderFields({ game, value: order, onChange }: OrderFieldsProps<ForSale>) {
  const cards = [...new Set([...game.state.table.slice(1, -1), order.takeAtLeast ?? []].flat())];
  if (cards.length === 0) return null;
  return (
    <Choice
      label="Stop early"
      value={order.takeAtLeast}
      choices={[
        [undefined, 'No'],
        ...cards.map((card) => [card, `Once passing takes ${card} or better`] as const),
      ]}
      onChange={(takeAtLeast) => onChange({ ...order, takeAtLeast })}
    />
  );
}

export function orderCondition({ takeAtLeast }: NewOrder): string | null {
  return takeAtLeast === undefined ? null : `but settle for ${takeAtLeast} or better`;
}
