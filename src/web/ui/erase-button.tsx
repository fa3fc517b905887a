import type { ComponentChildren } from 'preact';
import { FieldFault } from './form.js';
import { TextDialog } from './text-form.js';

interface Props {
  question: string;
  who: 'you' | 'they';
  /** Comes before the list of what is erased, so that a phone shows it. */
  alert?: ComponentChildren;
  /** Follows the list of what is erased. */
  warning: string;
  opener: string;
  submit: string;
  erase: () => Promise<void>;
}

/** Asks for a fixed word, as a stored name may be one that cannot be typed. */
export function EraseButton(props: Props) {
  async function task(word: string) {
    if (word.replace(/[\s\p{P}]/gu, '').toLowerCase() !== 'erase') {
      throw new FieldFault('word', 'Type the word “erase” to go ahead.');
    }
    await props.erase();
  }
  const field = { label: 'Type “erase” to confirm', name: 'word' };
  const lead = <ErasedAndKept {...props} />;
  return <TextDialog {...props} class="danger" lead={lead} field={field} task={task} />;
}

/** What an erasure does, said to the player or to an admin. The table in docs/play/account.md agrees. */
function ErasedAndKept({ question, alert, who, warning }: Props) {
  const their = who === 'you' ? 'your' : 'their';
  return (
    <>
      {/* Focus on the field below would scroll this out of sight on a phone. */}
      <h2 tabIndex={-1} autofocus>
        {question}
      </h2>
      {alert}
      <ul class="points hint">
        <li>
          <b>Erased:</b> {their} name, devices, recovery key, notices and chat; the names that {who}{' '}
          gave to games, tournaments and cards; and the label of any sign-up link that {who} made or
          joined by, or that has {their} name in it.
        </li>
        <li>
          <b>Ended:</b> {who} resign from every game under way, and leave every lobby and
          tournament.
        </li>
        <li>
          <b>Kept:</b> {their} games, with the settings, moves, results and rating changes, and the
          admins’ log, all under “Deleted player”. So is what a game is checked by: any seed or
          entropy that {who} typed, and the ids of {their} own sets, which may spell the sets’
          names.
        </li>
        <li>
          <b>Out of reach:</b> what others wrote or downloaded, notices already sent, and earlier
          backups.
        </li>
      </ul>
      <p>{warning}</p>
    </>
  );
}
