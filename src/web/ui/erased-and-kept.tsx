interface Props {
  question: string;
  who: 'you' | 'they';
}

/** What an erasure does, said to the player or to an admin. The table in docs/play/account.md agrees. */
export function ErasedAndKept({ question, who }: Props) {
  const their = who === 'you' ? 'your' : 'their';
  return (
    <>
      {/* Focus on the field below would scroll this out of sight on a phone. */}
      <h2 tabIndex={-1} autofocus>
        {question}
      </h2>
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
    </>
  );
}
