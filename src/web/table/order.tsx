import { useState } from 'preact/hooks';
import { dollars } from '../../base/money.js';
import { isProblem } from '../../client/index.js';
import type { AuctionGame } from '../kit.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { useRefocus } from '../ui/focus.js';
import { toast } from '../ui/toasts.js';
import { leastBid } from './least-bid.js';
import type { GameProps } from './live.js';
import { describeOrder, OrderForm } from './order-form.js';

const TOO_LATE = 'Too late to withdraw: your order had already been played out.';

/** Lets the server bid for the player in the running auction. `game` must be the current one. */
export function StandingOrder({ kit, game, live }: GameProps & { game: AuctionGame }) {
  const { api } = useSession();
  const order = game.you?.order;
  const path = { id: game.id };
  const [isEditing, setEditing] = useState(false);
  useRefocus(`${String(isEditing)} ${String(!order)}`);
  const limits = isBidding(game) && kit.orderLimits?.(game);
  if (!limits) return null;
  if (isEditing) {
    const close = () => setEditing(false);
    return <OrderForm kit={kit} game={game} live={live} limits={limits} close={close} />;
  }
  const { auction } = limits;

  async function withdraw() {
    const after = await api.delete('/v1/games/{id}/order', { path }).catch((error: unknown) => {
      throw isProblem(error, 'wrong_status') ? new Error(TOO_LATE, { cause: error }) : error;
    });
    live.accept(after);
    const { state, you } = after as AuctionGame;
    if (!you || state.auction !== auction || state.passed[you.seat]) throw new Error(TOO_LATE);
    const bid = state.bids[you.seat] ?? 0;
    toast(bid > 0 ? `Withdrawn. Your bid of ${dollars(bid)} stands.` : 'Withdrawn.');
  }
  function edit() {
    live.playback.skip();
    setEditing(true);
  }
  return (
    <div class="order cluster">
      {order && <p>Your order: {describeOrder(kit, order, leastBid(game, limits))}.</p>}
      <button type="button" class="quiet" onClick={edit}>
        {order ? 'Change' : 'Leave a standing order…'}
      </button>
      {order && <Button task={withdraw}>Withdraw</Button>}
    </div>
  );
}

function isBidding({ you, players, state }: AuctionGame): boolean {
  return you !== null && players[you.seat]?.control === 'player' && !state.passed[you.seat];
}
