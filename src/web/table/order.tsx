import { useState } from 'preact/hooks';
import { dollars, roundDown } from '../../base/money.js';
import { isProblem, type NewOrder } from '../../client/index.js';
import type { AuctionGame, Kit } from '../kit.js';
import { useSession } from '../session.js';
import { Amount } from '../ui/amount.js';
import { Button } from '../ui/controls.js';
import { useRefocus } from '../ui/focus.js';
import { toast } from '../ui/toasts.js';
import { leastBid } from './least-bid.js';
import type { GameProps } from './live.js';

const TOO_LATE = 'Too late to withdraw: your order had already been played out.';

/** Lets the server bid for the player in the running auction. `game` must be the current one. */
export function StandingOrder({ kit, game, live }: GameProps & { game: AuctionGame }) {
  const { api } = useSession();
  const order = game.you?.order;
  const path = { id: game.id };
  const [draft, setDraft] = useState<NewOrder | null>(null);
  useRefocus(`${String(draft === null)} ${String(!order)}`);
  const limits = isBidding(game) && kit.orderLimits?.(game);
  if (!limits) return null;
  const { auction, cash, step } = limits;
  const ceiling = roundDown(cash, step);
  const least = leastBid(game, limits);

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
  if (!draft) {
    function edit() {
      live.playback.skip();
      setDraft(order ?? { auction, max: Math.min(ceiling, least + step) });
    }
    return (
      <div class="order cluster">
        {order && <p>Your order: {describe(kit, order, least)}.</p>}
        <button type="button" class="quiet" onClick={edit}>
          {order ? 'Change' : 'Leave a standing order…'}
        </button>
        {order && <Button task={withdraw}>Withdraw</Button>}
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
  const passes = draft.max < least;
  const passing = game.you?.prompt ? 'Pass now' : 'Place an order to pass';
  return (
    <div class="order-form stack" role="group" aria-label="Standing order">
      <p aria-live="polite">
        {passes ? (
          <b class="fault">
            Your next bid would be {dollars(least)}, so an order of {dollars(draft.max)} passes you
            out.
          </b>
        ) : (
          <>
            <b>In this auction, {describe(kit, draft, least)}.</b>{' '}
            <span class="hint">Nobody else sees it.</span>
          </>
        )}
      </p>
      <Amount
        label="The most to bid"
        value={draft.max}
        range={{ min: 0, max: ceiling, step }}
        onChange={(max) => setDraft({ ...draft, max })}
      />
      {kit.OrderFields && <kit.OrderFields game={game} value={draft} onChange={setDraft} />}
      <div class="moves">
        <button type="button" onClick={() => setDraft(null)}>
          Back
        </button>
        <Button primary task={() => place(draft)}>
          {passes ? passing : 'Place the order'}
        </Button>
      </div>
    </div>
  );
}

function isBidding({ you, players, state }: AuctionGame): boolean {
  return you !== null && players[you.seat]?.control === 'player' && !state.passed[you.seat];
}

function describe(kit: Kit, order: NewOrder, least: number): string {
  if (order.max < least) return 'pass when my turn comes';
  const bidding = `bid for me up to ${dollars(order.max)}`;
  const condition = kit.orderCondition?.(order);
  return condition ? `${bidding}, ${condition}` : bidding;
}
