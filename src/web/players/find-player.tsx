import { SignInLink } from '../account/return-to.js';
import { playerLink } from '../routes.js';
import { useSession } from '../session.js';
import { TextField } from '../ui/fields.js';
import { useKeptSearch } from '../ui/hooks.js';
import { ListItem } from '../ui/layout.js';
import { Message, Page } from '../ui/page.js';
import { nameOf } from '../words.js';
import { usePlayerSearch } from './search.js';

const SHOWN = 20;

export function FindPlayer() {
  if (useSession().me) return <Search />;
  return (
    <Message heading="Find a player">
      <SignInLink>Sign in</SignInLink> to look players up by name.
    </Message>
  );
}

function Search() {
  const { typed, setTyped } = useKeptSearch();
  const { found, status } = usePlayerSearch(typed, SHOWN);
  return (
    <Page heading="Find a player">
      <TextField optional label="Name" kind="search" value={typed} onChange={setTyped} />
      <p class="hint" role="status">
        {status ?? 'Type the start of a name, or of any word in it.'}
      </p>
      <ul class="list">
        {found.map((player) => (
          <ListItem
            key={player.id}
            href={playerLink(player.id)}
            end={player.kind === 'bot' && <small>bot</small>}
          >
            <b class="name">
              <bdi>{nameOf(player)}</bdi>
            </b>
          </ListItem>
        ))}
      </ul>
    </Page>
  );
}
