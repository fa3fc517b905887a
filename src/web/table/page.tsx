import type { Game } from '../../client/index.js';
import { isWorthKeeping, KeyOffer } from '../account/recovery-key.js';
import { SignInLink, useReturnTo } from '../account/return-to.js';
import { SignInForms } from '../account/sign-in.js';
import { useWaysBackIn } from '../account/ways-back-in.js';
import { isDealt } from '../kit.js';
import { kitOf } from '../registry.js';
import { GameReplay } from '../replay/game-replay.js';
import { useRoute } from '../routes.js';
import { useSession } from '../session.js';
import { titleOf } from '../terms.js';
import { useTitle } from '../title.js';
import { explain, isDeadLink } from '../ui/explain.js';
import { useRefocus } from '../ui/focus.js';
import { Loading } from '../ui/layout.js';
import { Message, Page } from '../ui/page.js';
import { Cancelled } from './cancelled.js';
import { Dock } from './dock.js';
import { Latest, historyOf } from './history.js';
import { useLiveGame, type GameProps } from './live.js';
import { Lobby } from './lobby.js';
import { PauseNotices } from './pause.js';
import { Results } from './results.js';
import { RoomHead } from './room-head.js';
import { useMissed } from './seen.js';
import { Side, useSide } from './side.js';
import { useTableSounds } from './sounds.js';

/** A screen this tall has room for a tip as well as what the player missed. */
const TALL_PX = 720;

export function GamePage({ id }: { id: string }) {
  const live = useLiveGame(id);
  const { game, current, error } = live;
  const [, , section] = useRoute();
  useReturnTo();
  if (isDeadLink(error)) return <PrivateGame />;
  if (error) return <Message heading="This game cannot be shown">{explain(error)}</Message>;
  if (!game || !current) return <Loading />;
  const kit = kitOf(game.type);
  if (!kit)
    return <Message heading="A new kind of game">Reload the page to get its table.</Message>;
  if (game.status === 'cancelled') return <Cancelled game={game} live={live} />;
  const isReplay = section === 'replay' || section === 'review';
  if (isReplay && current.status === 'finished') return <GameReplay game={current} />;
  return <Room kit={kit} game={game} current={current} live={live} />;
}

function PrivateGame() {
  const { me } = useSession();
  return (
    <Page heading="This game is private, or does not exist" title="Private game">
      <p>
        {me ? (
          <>
            You are signed in as <bdi>{me.name}</bdi>. To join, ask a player for the invite link. If
            you play in it under another name, <SignInLink>sign in as that player</SignInLink>.
          </>
        ) : (
          'If you have a seat in it, sign in to play.'
        )}
      </p>
      {!me && <SignInForms />}
    </Page>
  );
}

function KeepGames() {
  return <KeyOffer ways={useWaysBackIn().value} />;
}

function Room({ current, ...props }: GameProps & { current: Game }) {
  const { kit, game, live } = props;
  const { me } = useSession();
  const { events, recap, recaps } = live;
  const lines = historyOf(kit, game, events);
  const side = useSide(props);
  const { from, to, isCaughtUp } = useMissed(props);
  const isMissed = ({ seq }: { seq: number }) => seq > from && seq <= to;
  const playing = game.status === 'active' && isDealt(game);
  const finished = game.status === 'finished';
  useTitle(titleOf(game), Boolean(current.you?.prompt));
  useRefocus(game.status);
  useTableSounds(game, recap);

  const latest = (
    <Latest
      kit={kit}
      game={game}
      lines={lines}
      recaps={recaps}
      isMissed={isCaughtUp ? undefined : isMissed}
    />
  );

  return (
    <div class="room stack">
      <RoomHead {...props} side={side} />
      {!me && (
        <p class="callout wide">
          You are watching as a visitor. Is one of these seats yours?{' '}
          <SignInLink>Sign in to play</SignInLink>
        </p>
      )}
      <PauseNotices {...props} game={current} />
      <div class="play">
        {game.status === 'lobby' && <Lobby {...props} />}
        {playing && (
          <>
            <kit.Table game={game} events={events} recap={recap} latest={latest} />
            <Dock
              kit={kit}
              game={game}
              current={current}
              live={live}
              hasRoomForTip={isCaughtUp || recaps.length === 0 || innerHeight >= TALL_PX}
            />
          </>
        )}
        {finished && <Results {...props} />}
        {isWorthKeeping(game, me?.id) && <KeepGames />}
      </div>
      <Side {...props} game={current} lines={lines} isNew={isMissed} side={side} />
    </div>
  );
}
