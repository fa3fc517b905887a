import { useState } from 'preact/hooks';
import { CANCELLATIONS } from '../../match/words/events.js';
import { ReportGame } from '../reports/report.js';
import { Panel } from '../ui/layout.js';
import { Page } from '../ui/page.js';
import { Chat } from './chat.js';
import type { GameProps } from './live.js';
import { useChat } from './unread.js';

export function Cancelled({ game, live }: Omit<GameProps, 'kit'>) {
  const ending = live.events.findLast((event) => event.type === 'gameCancelled');
  const { chat, unread } = useChat({ game, live }, true);
  const [draft, setDraft] = useState('');
  return (
    <Page heading="This game was cancelled">
      <p>{ending && CANCELLATIONS[ending.data.reason]}</p>
      <a href="#/">Back to your games</a>
      {chat.length > 0 && (
        <Panel title="Chat">
          <Chat id={game.id} messages={chat} unread={unread} text={draft} setText={setDraft} />
        </Panel>
      )}
      <ReportGame game={game} />
    </Page>
  );
}
