import { useLayoutEffect, useState } from 'preact/hooks';
import { CHOSEN_SEED_WARNING } from '../../base/words.js';
import { ownControl } from '../kit.js';
import { ReportGame } from '../reports/report.js';
import { useRoute } from '../routes.js';
import { termsOf } from '../terms.js';
import { Confirm } from '../ui/controls.js';
import { Chat } from './chat.js';
import type { HistoryLine } from './history-line.js';
import { History } from './history.js';
import type { GameProps } from './live.js';
import { keepInView } from './on-screen.js';
import { ProposePause } from './pause.js';
import { Preferences } from './preferences.js';
import { RulesText } from './rules-text.js';
import { TimeBanks } from './time-banks.js';
import { useChat } from './unread.js';
import { Variant } from './variant.js';

const SIDE_ID = 'side';

/** What is beside the table, or on a phone below it. */
export function useSide({ game, live }: GameProps) {
  const [chosen, setTab] = useState(game.status === 'lobby' ? 'Rules' : 'History');
  // A host may give up their seat with the chat open.
  const tab = chosen === 'Chat' && !game.you ? 'Rules' : chosen;
  const { chat, unread } = useChat({ game, live }, tab === 'Chat');

  function revealChat() {
    setTab('Chat');
    const side = document.getElementById(SIDE_ID);
    side?.focus();
    if (side) keepInView(side);
  }
  const [, , section] = useRoute();
  useLayoutEffect(() => {
    if (section === 'chat' && game.you) revealChat();
  }, [section]);

  return { tab, setTab, revealChat, chat, unread };
}

export type SideState = ReturnType<typeof useSide>;

interface SideProps extends GameProps {
  lines: HistoryLine[];
  isNew: (line: HistoryLine) => boolean;
  side: SideState;
}

export function Side({ kit, game, live, lines, isNew, side }: SideProps) {
  const { tab, setTab, chat, unread } = side;
  // Kept here, so that a look at another tab does not lose it.
  const [draft, setDraft] = useState('');
  return (
    <aside id={SIDE_ID} class="panel side" aria-label="History, chat and rules" tabIndex={-1}>
      <div class="tabs cluster">
        {['History', ...(game.you ? ['Chat'] : []), 'Rules', 'Game'].map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}{' '}
            {name === 'Chat' && unread.count > 0 && <span class="badge">{unread.count}</span>}
          </button>
        ))}
      </div>
      <section key={tab} class="tab" aria-label={tab} tabIndex={0}>
        <h2 class="unseen">{tab}</h2>
        {tab === 'History' && <History lines={lines} isNew={isNew} />}
        {tab === 'Chat' && (
          <Chat id={game.id} messages={chat} unread={unread} text={draft} setText={setDraft} />
        )}
        {tab === 'Rules' && <RulesText kit={kit} options={game.options} />}
        {tab === 'Game' && <About kit={kit} game={game} live={live} />}
      </section>
    </aside>
  );
}

function About(props: GameProps) {
  const { kit, game, live } = props;
  const { you, fairness } = game;
  const mayResign = you && game.status === 'active' && ownControl(game) !== 'resigned';
  return (
    <>
      <p>
        {termsOf(game)} The game is{' '}
        {game.visibility === 'public' ? 'open to watch at this address' : 'private'}.
      </p>
      <Variant kit={kit} game={game} />
      <ReportGame game={game} />
      <TimeBanks game={game} />
      {game.turnSeconds !== null && (
        <p>
          When time runs out, the server makes a harmless move. After three in a row, a bot stands
          in until the player is back. <a href="#/settings">Notices</a> tell you when it is your
          turn.
        </p>
      )}
      <ProposePause {...props} />
      <Preferences />
      <h3>A fair shuffle</h3>
      {fairness.chosenSeed && <p>{CHOSEN_SEED_WARNING}</p>}
      <p>
        The seed's fingerprint was fixed before the deal: <code>{fairness.commitment}</code>
      </p>
      {/* A chosen seed is typed text that no admin could remove, so only the saved file has it. */}
      {fairness.seed !== null && !fairness.chosenSeed && (
        <p>
          The seed was <code>{fairness.seed}</code>
        </p>
      )}
      {mayResign && (
        <Confirm
          warning="A bot will play your seat for good, and you will rank last."
          task={() => live.send('resign')}
        >
          Resign
        </Confirm>
      )}
    </>
  );
}
