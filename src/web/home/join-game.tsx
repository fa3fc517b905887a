import { newKey, type Game, type Outcry, type Summary } from '../../client/index.js';
import { SignUpForm } from '../account/sign-up.js';
import { gameLink, go } from '../routes.js';
import { hasChosenSeed } from './chosen-seed.js';

export function takeSeat(api: Outcry, game: Game | Summary, invite?: string) {
  const entropy = hasChosenSeed(game) ? undefined : newKey();
  return api.post('/v1/games/{id}/join', { path: { id: game.id }, body: { invite, entropy } });
}

export function JoinGame({ game, invite }: { game: Game | Summary; invite?: string }) {
  async function join(player: Outcry) {
    await takeSeat(player, game, invite);
    go(gameLink(game.id), { replace: true });
  }
  return <SignUpForm submit="Take a seat" task={join} />;
}
