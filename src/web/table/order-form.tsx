import { useState } from 'preact/hooks';
import { dollars, roundDown } from '../../base/money.js';
import { isProblem, type NewOrder } from '../../client/index.js';
import type { AuctionGame, Kit, OrderLimits } from '../kit.js';
import { useSession } from '../session.js';
import { Amount, useAmount } from '../ui/amount.js';
import { useTask } from '../ui/requests.js';
import { toast } from '../ui/toasts.js';
import { holdButtons } from './arming.js';
import { leastBid } from './least-bid.js';
import type { GameProps } from './live.js';
import { FinalMove, IsSendingMove } from './move.js';

interface Props extends GameProps {
  game: AuctionGame;
  limits: OrderLimits;
  close: () => void;
}

export function OrderForm({ kit, game, live, limits, close }: Props) {
  const { api } = useSession();
  const { busy, slow, run } = useTask();
  const { auction, cash, step } = limits;
  const ceiling = roundDown(cash, step);
  const least = leastBid(game, limits);
  const [terms, setTerms] = useState<NewOrder>(
    game.you?.order ?? { auction, max: Math.min(ceiling, least + step) },
  );
  const sum = useAmount(terms.max, { min: 0, max: ceiling, step });
  const order = { ...terms, max: sum.amount ?? 0 };

  async function place() {
    holdButtons();
    try {
      live.accept(await api.put('/v1/games/{id}/order', { path: { id: game.id }, body: order }));
    } catch (error) {
      if (!isProblem(error, 'stale_prompt', 'not_your_turn')) throw error;
      // This may be a refused retry whose first attempt succeeded, so do not say that it failed.
      toast('The auction has moved on. The history shows what was played for you.');
    }
    close();
  }
  const passes = sum.fault === null && order.max < least;
  const passing = game.you?.prompt ? 'Pass now' : 'Place an order to pass';
  const warning = passes
    ? `Your next bid would be ${dollars(least)}, so an order of ${dollars(order.max)} passes you out.`
    : sum.fault && `Not an order: ${sum.fault}.`;
  return (
    <form
      class="order-form stack"
      aria-label="Standing order"
      onSubmit={(event) => event.preventDefault()}
    >
      <p aria-live="polite">
        {warning ? (
          <b class="fault">{warning}</b>
        ) : (
          <>
            <b>In this auction, {describeOrder(kit, order, least)}.</b>{' '}
            <span class="hint">Nobody else sees it.</span>
          </>
        )}
      </p>
      <Amount label="The most to bid" sum={sum} />
      {kit.OrderFields && <kit.OrderFields game={game} value={order} onChange={setTerms} />}
      <div class="order-end stack">
        <IsSendingMove value={busy}>
          <FinalMove
            unready={sum.fault !== null}
            effect={slow ? 'still trying…' : undefined}
            onPlay={() => run(place)}
          >
            {passes ? passing : 'Place the order'}
          </FinalMove>
        </IsSendingMove>
        {/* Where the button that opened the form was, so that a second tap places nothing. */}
        <div class="order cluster">
          <button type="button" class="quiet" onClick={({ detail }) => detail < 2 && close()}>
            Back
          </button>
        </div>
      </div>
    </form>
  );
}

export function describeOrder(kit: Kit, order: NewOrder, least: number): string {
  if (order.max < least) return 'pass when my turn comes';
  const bidding = `bid for me up to ${dollars(order.max)}`;
  const condition = kit.orderCondition?.(order);
  return condition ? `${bidding}, ${condition}` : bidding;
}
