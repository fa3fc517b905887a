import type { ComponentChildren } from 'preact';
import type { Schemas } from '../../client/index.js';
import { go } from '../routes.js';
import { useSession } from '../session.js';
import { Button, Confirm } from '../ui/controls.js';
import { downloadJson } from '../ui/download.js';
import { EraseButton } from '../ui/erase-button.js';
import { TextDialog } from '../ui/text-form.js';
import { toast } from '../ui/toasts.js';
import { isolated, nameInText } from '../words.js';
import { LastAdminWarning } from './last-admin.js';
import { adminLink } from './links.js';
import type { Member } from './member-facts.js';
import { SuspendButton } from './suspend-button.js';

const LOSES_ROLE =
  'will lose these pages, and the sign-up links and sign-in codes that they made will stop working.';

interface Props {
  member: Member;
  isMe: boolean;
  onChange: () => void;
}

export function MemberActions({ member, isMe, onChange }: Props) {
  const { api } = useSession();
  const path = { id: member.player.id };
  const name = nameInText(member.player);

  /** `result` ends a sentence that begins with the member's name. */
  async function change(body: Schemas['MemberChanges'], result: string) {
    await api.patch('/v1/admin/players/{id}', { path, body });
    onChange();
    toast(`${name} ${result}.`);
  }
  async function save() {
    const data = await api.get('/v1/admin/players/{id}/export', { path });
    downloadJson(`outcry-member-${path.id}.json`, data);
  }
  async function erase() {
    await api.delete('/v1/admin/players/{id}', { path });
    go(adminLink('members'), { replace: true });
    toast(`${name} has been erased.`);
  }
  return (
    <ul class="list">
      <Action about="Change the name that everyone sees.">
        <TextDialog
          opener="Rename"
          lead={<h2>Rename {name}</h2>}
          field={{ label: 'New name', name: 'name' }}
          initial={member.player.name}
          submit="Rename"
          task={(typed) => change({ name: typed }, `is now ${isolated(typed.trim())}`)}
        />
      </Action>
      {member.silenced ? (
        <Action about="Silenced: they can play, but not chat or name anything.">
          <Button task={() => change({ silenced: false }, 'is no longer silenced')}>
            End silence
          </Button>
        </Action>
      ) : (
        <Action about="Stop them from chatting, and from naming themselves, games, cards or tournaments. They can still play.">
          <Button task={() => change({ silenced: true }, 'is silenced')}>Silence</Button>
        </Action>
      )}
      {!isMe &&
        (member.suspended ? (
          <Action about="Suspended: they cannot play or chat.">
            <Button task={() => change({ suspended: false }, 'can play again')}>
              End suspension
            </Button>
          </Action>
        ) : (
          <Action about="Shut them out until you let them back.">
            <SuspendButton
              member={member}
              suspend={() => change({ suspended: true }, 'is suspended')}
            />
          </Action>
        ))}
      {/* Keyed, or an open dialog would turn into its opposite when another admin acts. */}
      {member.admin ? (
        <Action key="admin" about="An admin can do all that is on these pages.">
          <Confirm
            warning={isMe ? <OwnRoleWarning /> : `${name} ${LOSES_ROLE}`}
            task={() => change({ admin: false }, 'is no longer an admin')}
          >
            Remove admin
          </Confirm>
        </Action>
      ) : (
        <Action key="member" about="Let them help you run the club.">
          <Confirm
            warning={`${name} will be able to do all that you can, such as erasing members or removing you as an admin.`}
            task={() => change({ admin: true }, 'is now an admin')}
          >
            Make admin
          </Confirm>
        </Action>
      )}
      {!isMe && (
        <Action about="Get their data for them, if they cannot.">
          <Confirm
            warning={`Do this only if ${name} asked. The file has their chat, their email address and whom they blocked, but no cards or secrets. The download is logged, and they can see that.`}
            task={save}
          >
            Download data
          </Confirm>
        </Action>
      )}
      {!isMe && (
        <Action about="Remove their account for good.">
          <EraseButton
            opener="Erase"
            question={`Erase ${name} for good?`}
            who="they"
            warning="Nobody can undo it. To keep someone out for a while, suspend them instead."
            submit="Erase for good"
            erase={erase}
          />
        </Action>
      )}
    </ul>
  );
}

/** What can be done, beside the button that does it. */
function Action({ about, children }: { about: string; children: ComponentChildren }) {
  return (
    <li class="entry action">
      <div class="hint">{about}</div>
      {children}
    </li>
  );
}

function OwnRoleWarning() {
  return (
    <>
      <h2>Give up your own role?</h2>
      <p>
        You will lose these pages at once, and will need another admin or the admin key to get them
        back. The sign-up links and sign-in codes that you made will stop working.
      </p>
      <LastAdminWarning />
    </>
  );
}
