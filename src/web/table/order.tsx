import { useState } from 'preact/hooks';
import { isProblem, type NewOrder } from '../../client/index.js';
import type { Dealt, Kit, OrderLimits } from '../kit.js';
import { useSession } from '../session.js';
import { Amount } from '../ui/amount.js';
import { Button } from '../ui/controls.js';
import { useRefocus } from '../ui/focus.js';
import { toast } from '../ui/toasts.js';
import { dollars } from '../words.js';
import type { GameProps } from './game-props.js';

interface Props extends GameProps {
  game: Dealt;
  limits: OrderLimits;
}

/** Lets the server bid for the player in the running auction. */
export function StandingOrder({ kit, game, live, limits }: Props) {
  const { auction, cash, step } = limits;
  const { api } = useSession();
  const order = game.you?.order;
  const path = { id: game.id };
  const [draft, setDraft] = useState<NewOrder | null>(null);
  useRefocus(`${String(draft === null)} ${String(!order)}`);

  if (!draft) {
    const ceiling = cash - (cash % step);
    const edit = () =>
      setDraft(
        order ?? { auction, max: Math.min(ceiling, Math.max(...game.state.bids) + 2 * step) },
      );
    return (
      <div class="order">
        {order && <p>Your order: {describe(kit, order)}.</p>}
        <button type="button" class="quiet" onClick={edit}>
          {order ? 'Change' : 'Leave a standing order…'}
        </button>
        {order && (
          <Button task={() => api.delete('/v1/games/{id}/order', { path }).then(live.accept)}>
            Withdraw
          </Button>
        )}
      </div>
    );
  }

  async function place(body: NewOrder) {
    try {
      live.accept(await api.put('/v1/games/{id}/order', { path, body }));
    } catch (error) {
      if (!isProblem(error, 'stale_prompt', 'not_your_turn')) throw error;
      // This may be a refused retry whose first attempt succeeded, so do not say that it failed.
      toast('The auction has moved on. The history shows what was played for you.');
    }
    setDraft(null);
  }
  return (
    <div class="order-form" role="group" aria-label="Standing order">
      <p>
        <b>In this auction, {describe(kit, draft)}.</b>{' '}
        <span class="hint">Nobody else sees it.</span>
      </p>
      <Amount
        label="The most to bid"
        value={draft.max}
        range={{ min: 0, max: cash - (cash % step), step }}
        onChange={(max) => setDraft({ ...draft, max })}
      />
      {kit.OrderFields && <kit.OrderFields game={game} order={draft} onChange={setDraft} />}
      <div class="moves">
        <button type="button" onClick={() => setDraft(null)}>
          Back
        </button>
        <Button primary task={() => place(draft)}>
          Place the order
        </Button>
      </div>
    </div>
  );
}

function describe(kit: Kit, order: NewOrder): string {
  if (order.max === 0) return 'pass when my turn comes';
  const bidding = `bid for me up to ${dollars(order.max)}`;
  const condition = kit.orderCondition?.(order);
  return condition ? `${bidding}, ${condition}` : bidding;
}
