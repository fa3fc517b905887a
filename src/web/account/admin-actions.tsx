import { useState } from 'preact/hooks';
import { eachItem, type Outcry, type Schemas } from '../../client/index.js';
import { useSession } from '../session.js';
import { recall, remember } from '../storage.js';
import { ListItem, Panel } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { isolated, dateAndTime, nameInText } from '../words.js';

// What admins did to the player's own account.

type LogEntry = Schemas['AdminLogEntry'];

const PHRASES: Partial<Record<string, string>> = {
  renamed: 'renamed you',
  suspended: 'suspended you',
  unsuspended: 'ended your suspension',
  silenced: 'silenced you',
  unsilenced: 'ended your silence',
  madeAdmin: 'made you an admin',
  removedAdmin: 'ended your role as an admin',
  dataExported: 'downloaded your data',
  signInCodeIssued: 'made a sign-in code for your account',
  signInCodeRevoked: 'revoked the sign-in code for your account',
  gameRetitled: 'changed the title of one of your games',
  cardNamesCleared: 'removed the names that you gave to cards',
  tournamentRenamed: 'renamed a tournament that you had named',
  chatDeleted: 'deleted one of your chat messages',
};

function describe({ action, admin, detail }: LogEntry): string {
  const name = nameInText(admin);
  if (action === 'becameAdmin') return 'You became an admin with the admin key.';
  if (action === 'signInCodeUsed') return `A sign-in code from ${name} was used on your account.`;
  if (action === 'renamed' && detail) return `${name} renamed you from ${isolated(detail)}.`;
  return `${name} ${PHRASES[action] ?? 'changed your account'}.`;
}

/** Newest first, back to the entry `until`. It reads every page, so a flood cannot hide an entry. */
async function readLog(api: Outcry, until?: unknown): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  for await (const entry of eachItem((cursor) =>
    api.get('/v1/me/admin-log', { query: { cursor } }),
  )) {
    if (entry.id === until) break;
    entries.push(entry);
  }
  return entries;
}

export function AdminActions() {
  const { api, account } = useSession();
  const { value: entries = [] } = useLoad(() => readLog(api), [account]);
  if (entries.length === 0) return null;
  return (
    <Panel title="What admins did">
      <ul class="list">
        {entries.map((entry) => (
          <ListItem key={entry.id}>
            {describe(entry)}
            <small>{dateAndTime(entry.at)}</small>
          </ListItem>
        ))}
      </ul>
    </Panel>
  );
}

/**
 * On every page. Only this browser remembers a dismissal, so that whoever used the code cannot hide
 * it from the player.
 */
export function AdminCodeAlert() {
  const { api, account } = useSession();
  const mark = `adminLogSeen.${account?.player.id ?? ''}`;
  const [dismissed, setDismissed] = useState<LogEntry>();
  const { value = [] } = useLoad(() => (account ? readLog(api, recall(mark)) : null), [account]);
  const [used, ...earlier] = value.filter(({ action }) => action === 'signInCodeUsed');
  if (!used || used.id === dismissed?.id) return null;

  const dismiss = () => {
    remember(mark, used.id);
    setDismissed(used);
  };
  return (
    <div class="callout stack" role="alert">
      <p>
        <b>{describe(used)}</b> That was on {dateAndTime(used.at)}
        {earlier.length > 0 && ', and not for the first time'}. If it was not you, someone else can
        see your cards and play as you: <a href="#/settings">check your devices</a>, recovery key
        and email.
      </p>
      <div class="row">
        <button type="button" onClick={dismiss}>
          Dismiss
        </button>
      </div>
    </div>
  );
}
