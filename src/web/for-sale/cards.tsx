import { dollars } from '../../base/money.js';
import { Picture } from '../ui/drawing.js';
import { propertyOf } from './properties.js';

export function PropertyCard({ card }: { card: number }) {
  const { name, scene, drawing } = propertyOf(card);
  return (
    <span class="card property" role="img" aria-label={`${card}, ${name}`}>
      <span class="scene" style={scene}>
        <Picture drawing={drawing} />
      </span>
      <b class="number">{card}</b>
      <span class="caption">{name}</span>
    </span>
  );
}

export function CheckCard({ amount }: { amount: number }) {
  return (
    <span
      class={amount === 0 ? 'card check void' : 'card check'}
      role="img"
      aria-label={`Check for ${dollars(amount)}`}
    >
      <span class="payee">Pay the seller</span>
      <b class="seal centred">{amount === 0 ? 'VOID' : amount / 1000}</b>
      <b class="sum">{dollars(amount)}</b>
      <svg viewBox="0 0 60 14" aria-hidden="true">
        <path d="M4 10q8-12 7-5t-3 5 9-5q-1 6 3 2t4 0 5-1 4 0q6-9 5-2t16-1M2 13h56" />
      </svg>
    </span>
  );
}
