import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { dateAndTime } from '../words.js';
import { IssuedLink } from './issued-link.js';
import { people } from './sign-up-codes.js';

interface Props {
  to: 'game' | 'tournament';
  /** The sign-up code to ask for. */
  body: { uses: number; label: string; gameId?: string };
  /** The page to go on to, such as `#/tournaments/1`, unless `body` names a game. */
  onward?: string;
}

/** For an admin: a link to a game or tournament that also lets newcomers sign up. */
export function NewcomerLink({ to, body, onward = '' }: Props) {
  const { api, account, server } = useSession();
  const [issued, setIssued] = useState<Schemas['IssuedSignUpCode']>();
  if (!account?.admin || server?.signUp !== 'invite') return null;

  if (issued) {
    const url = issued.url + onward.replace('#', '');
    return (
      <IssuedLink label="Link for newcomers" issued={{ ...issued, url }}>
        This link lets {people(issued.uses)} sign up, until {dateAndTime(issued.expiresAt)}, and
        leads to this {to}. Members can use it too.
      </IssuedLink>
    );
  }
  return (
    <>
      <p class="hint">That link is only for people who are members already.</p>
      <Button task={() => api.post('/v1/admin/sign-up-codes', { body }).then(setIssued)}>
        Make a link for newcomers
      </Button>
    </>
  );
}
