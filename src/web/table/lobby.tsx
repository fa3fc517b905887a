import { counted } from '../../base/words.js';
import type { BotLevel, Player } from '../../client/index.js';
import { PushOffer } from '../account/push.js';
import { NewcomerLink } from '../admin/newcomer-link.js';
import { ChosenSeedWarning } from '../home/chosen-seed.js';
import { InvitationAnswers } from '../home/invitations.js';
import { JoinGame } from '../home/join-game.js';
import { useRulesets } from '../home/rulesets.js';
import { inviteesOf, isInvited, offerOf, openSeats } from '../invitations.js';
import { AddBot } from '../players/add-bot.js';
import { PlayerPicker } from '../players/player-picker.js';
import { nameOfGame } from '../registry.js';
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
  const leave = () => api.post('/v1/games/{id}/leave', { path: { id } }).then(goHome);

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
      {!you && !invited && isOpen && <JoinGame game={game} />}
      {you && isOpen && !reservedFor && (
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
      {you?.seat === 0 && <CreatorControls {...props} />}
      {you && you.seat !== 0 && (
        <div class="row">
          <Button task={leave}>Leave</Button>
        </div>
      )}
      {you && (
        <PushOffer>
          <p class="hint">
            Playing over days? <a href="#/settings">Get a notice</a> when it is your turn.
          </p>
        </PushOffer>
      )}
    </section>
  );
}

function CreatorControls({ game, live }: GameProps) {
  const { api } = useSession();
  const { id, players } = game;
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

function goHome() {
  go('#/');
}
