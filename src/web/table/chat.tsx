import { useLayoutEffect, useRef, type Dispatch, type StateUpdater } from 'preact/hooks';
import { isProblem, type ChatMessage } from '../../client/index.js';
import { serverNow } from '../clock.js';
import { clockTime } from '../local-time.js';
import { PlayerName } from '../players/player-name.js';
import { ReportMessage } from '../reports/report.js';
import { useSession } from '../session.js';
import { Form, useField } from '../ui/form.js';
import { Alert } from '../ui/layout.js';
import { useOnScreen } from './on-screen.js';
import type { useChat } from './unread.js';
import './times.css';

const SILENCED = 'An admin has silenced you, so you cannot chat. You can still play.';

interface Props {
  id: string;
  messages: ChatMessage[];
  unread: ReturnType<typeof useChat>['unread'];
  text: string;
  setText: Dispatch<StateUpdater<string>>;
}

export function Chat({ id, messages, unread, text, setText }: Props) {
  const { api, me, account, reloadAccount } = useSession();
  const list = useRef<HTMLDivElement>(null);
  const newest = messages.at(-1);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    // Scroll only to the first unread message: showing the last would mark them all as read.
    const resume =
      newest?.player.id === me?.id ? null : box.querySelector(`[data-number="${unread.first}"]`);
    const top = (element: Element) => element.getBoundingClientRect().top;
    box.scrollTop += resume ? top(resume) - top(box) : box.scrollHeight;
  }, [newest, unread.first === undefined]);
  useOnScreen(list, '[data-number]', [newest, unread.first], (shown) =>
    unread.markRead(Math.max(...shown.map(({ dataset }) => Number(dataset.number)))),
  );

  async function say() {
    try {
      await api.post('/v1/games/{id}/chat', { path: { id }, body: { text } });
    } catch (error) {
      if (!isProblem(error, 'forbidden')) throw error;
      reloadAccount();
      throw new Error(SILENCED, { cause: error });
    }
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  }
  return (
    <>
      <div ref={list} class="chat stack" role="log" aria-label="Messages" tabIndex={0}>
        {messages.length === 0 && (
          <p class="hint">
            Only the players can read this chat. Admins see a message that is reported.
          </p>
        )}
        {messages.map((message) => {
          const mine = message.player.id === me?.id;
          return (
            <div
              key={message.number}
              data-number={message.number}
              class={mine ? 'said mine' : 'said'}
            >
              <header class="hstack">
                <PlayerName player={message.player} />
                <time dateTime={message.at}>{clockTime(message.at, serverNow())}</time>
                <ReportMessage gameId={id} message={message} />
              </header>
              <p dir="auto">{message.text}</p>
            </div>
          );
        })}
      </div>
      {account?.silenced ? (
        <Alert>{SILENCED}</Alert>
      ) : (
        <Form task={say} submit="Send">
          <MessageField text={text} onChange={setText} />
        </Form>
      )}
    </>
  );
}

function MessageField({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const { attributes, fault } = useField('text');
  return (
    <>
      <input
        {...attributes}
        aria-label="Message"
        placeholder="Say something"
        autocomplete="off"
        dir="auto"
        required
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {fault}
    </>
  );
}
