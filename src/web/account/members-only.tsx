import { Page } from '../ui/page.js';
import { SignInLink, useReturnTo } from './return-to.js';
import { SignUpForm } from './sign-up.js';

const HEADINGS: Partial<Record<string, string>> = {
  '': 'Going once, going twice',
  invite: 'You are invited to a game',
  approve: 'Sign in to approve this app',
};

/** In place of a page that visitors may not see. The page follows once they are in. */
export function MembersOnly({ page }: { page: string }) {
  useReturnTo();
  return (
    <Page heading={HEADINGS[page] ?? 'This page is for members'} title={null}>
      <p>
        {page === 'approve'
          ? 'An app wants to use your Outcry player. If you have one,'
          : 'Auction games with friends or bots. Only members can see who plays here. If you are one,'}{' '}
        <SignInLink>sign in on this device</SignInLink>.
      </p>
      {(page === 'invite' || page === 'tournaments') && (
        <p class="hint">You will see whether this link still works once you are in.</p>
      )}
      <h2>New here?</h2>
      <SignUpForm class="stack" />
    </Page>
  );
}
