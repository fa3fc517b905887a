import { counted } from '../../base/words.js';
import type { BotLevel, Game, Outcry, Player } from '../../client/index.js';
import { PushOffer } from '../account/push.js';
import { NewcomerLink } from '../admin/newcomer-link.js';
import { ChosenSeedWarning } from '../home/chosen-seed.js';
import { InvitationAnswers } from '../home/invitations.js';
import { JoinGame, takeSeat } from '../home/join-game.js';
import { useRulesets } from '../home/rulesets.js';
import { creatorOf, inviteesOf, isInvited, isPartOf, offerOf, openSeats } from '../invitations.js';
import { AddBot } from '../players/add-bot.js';
import { PlayerPicker } from '../players/player-picker.js';
import { nameOfGame } from '../registry.js';
import { ReportGame } from '../reports/report.js';
import { fullLink, gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { termsOf } from '../terms.js';
import { Button, Confirm, Copyable } from '../ui/controls.js';
import type { GameProps } from './live.js';
import { Roster } from './roster.js';
import { Variant } from './variant.js';

export function Lobby(props: GameProps) {
  const { kit, game } = props;
  const { api, me } = useSession();
  const { id, you, players, seats, invite, reservedFor } = game;
  const link = fullLink(invite === null ? gameLink(id) : `#/invite/${invite}`);
  const invited = isInvited(game, me?.id);
  const isOpen = openSeats(game) > 0;
  const isMine = isPartOf(game, me?.id);
  const isCreator = isMine && creatorOf(game)?.id === me?.id;

  return (
    <section class="panel">
      <h2>
        {invited ? offerOf(game) : `Waiting for ${counted(seats - players.length, 'more player')}`}
      </h2>
      <p class="hint">
        {termsOf(game)} The game starts when the last seat is taken.
        {reservedFor && ' This is a rematch, so only those invited can join.'}
      </p>
      <ChosenSeedWarning game={game} />
      <Variant kit={kit} game={game} />
      <Roster {...props} />
      {invited && <InvitationAnswers game={game} onDeclined={goHome} />}
      {!isMine && !invited && isOpen && <JoinGame game={game} />}
      {isMine && isOpen && !reservedFor && (
        <>
          <Copyable shareable label="Send your friends this link" text={link} />
          <NewcomerLink
            to="game"
            body={{
              gameId: id,
              uses: openSeats(game),
              label: `A game of ${nameOfGame(game.type)}`,
            }}
          />
        </>
      )}
      {isCreator && <CreatorControls {...props} />}
      {you && !isCreator && (
        <div class="row">
          <Button task={() => leave(api, game).then(goHome)}>Leave</Button>
        </div>
      )}
      {you && (
        <PushOffer>
          <p class="hint">
            Playing over days? <a href="#/settings">Get a notice</a> when it is your turn.
          </p>
        </PushOffer>
      )}
      <ReportGame game={game} />
    </section>
  );
}

function CreatorControls({ game, live }: GameProps) {
  const { api } = useSession();
  const { id, players, host, you } = game;
  const path = { id };
  const { rulesets = [] } = useRulesets(game.type);
  const fewest = Math.min(...rulesets.map(({ seats }) => seats.min));
  const isOpen = openSeats(game) > 0;

  const invite = ({ id: playerId }: Player) =>
    api.post('/v1/games/{id}/invitations', { path, body: { playerId } }).then(live.accept);
  const addBot = (level: BotLevel) =>
    api.post('/v1/games/{id}/bots', { path, body: { level } }).then(live.accept);
  return (
    <>
      {isOpen && <PlayerPicker without={[...players, ...inviteesOf(game)]} onPick={invite} />}
      <AddBot label="Or fill a seat" offered={isOpen && !game.rated} onAdd={addBot} />
      <div class="row">
        {players.length >= fewest && (
          <Button primary task={() => live.send('start')}>
            Start with {players.length}
          </Button>
        )}
        {host && !you && isOpen && (
          <Button task={() => takeSeat(api, game).then(live.accept)}>Take a seat</Button>
        )}
        {host && you && (
          <Button task={() => leave(api, game).then(live.accept)}>Give up my seat</Button>
        )}
        <Confirm
          warning="The game will be cancelled for everyone in it."
          task={() => api.post('/v1/games/{id}/cancel', { path }).then(goHome)}
        >
          Cancel the game
        </Confirm>
      </div>
    </>
  );
}

function leave(api: Outcry, { id }: Game) {
  return api.post('/v1/games/{id}/leave', { path: { id } });
}

function goHome() {
  go('#/');
}
