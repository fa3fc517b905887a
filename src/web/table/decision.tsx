import { useRef } from 'preact/hooks';
import { newKey, type Action, type Game } from '../../client/index.js';
import type { Dealt } from '../kit.js';
import { useSession } from '../session.js';
import { useTask } from '../ui/requests.js';
import { holdButtons } from './arming.js';
import type { GameProps } from './live.js';
import { IsSendingMove } from './move.js';
import { useTip } from './tips.js';

const SEND_AGAIN = 'send again';

interface Props extends GameProps {
  game: Dealt;
  hasRoomForTip: boolean;
}

/** Remounted for each prompt, so that input begun for one prompt cannot answer the next. */
export function Decision({ kit, game, live, hasRoomForTip }: Props) {
  const { api } = useSession();
  const { busy, slow, run } = useTask();
  const { tip, markRead } = useTip(hasRoomForTip ? (kit.tips?.(game) ?? []) : []);
  const attempt = useRef<AbortController>(undefined);

  /** Every attempt has the same key, so the move is made once however many of them arrive. */
  async function send(action: Action, idempotencyKey: string): Promise<Game> {
    const { signal } = (attempt.current = new AbortController());
    try {
      return await api.act(game, action, { idempotencyKey, signal });
    } catch (error) {
      if (signal.reason !== SEND_AGAIN) throw error;
      return send(action, idempotencyKey);
    }
  }
  function play(action: Action) {
    markRead();
    holdButtons();
    run(() => send(action, newKey()).then(live.accept));
  }
  return (
    <IsSendingMove value={busy}>
      {slow ? (
        <div class="aside">
          <span role="alert">The server has not answered your move yet. Still trying…</span>{' '}
          <button type="button" class="quiet" onClick={() => attempt.current?.abort(SEND_AGAIN)}>
            Send it again
          </button>
        </div>
      ) : (
        tip
      )}
      <form
        onSubmit={(event) => event.preventDefault()}
        class={busy ? 'decision stack sent' : 'decision stack'}
        data-prompt={game.you?.prompt?.id}
      >
        <kit.Controls game={game} play={play} />
      </form>
    </IsSendingMove>
  );
}
