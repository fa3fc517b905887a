import type { Schemas } from '../../client/index.js';
import { useSession } from '../session.js';
import { dateAndTime } from '../words.js';

export type Member = Schemas['Member'];

export function lastSeen({ lastSeenAt }: Member): string {
  // Null until a use is first recorded, and again once their last device signs out.
  return lastSeenAt ? `Last seen ${dateAndTime(lastSeenAt)}` : 'Last visit not known';
}

export function Tags({ member }: { member: Member }) {
  const { me } = useSession();
  return (
    <span class="tags cluster">
      {member.player.id === me?.id && <span>You</span>}
      {member.player.kind === 'bot' && <span>Bot</span>}
      {member.admin && <span>Admin</span>}
      {member.silenced && <span class="fault">Silenced</span>}
      {member.suspended && <span class="fault">Suspended</span>}
    </span>
  );
}
