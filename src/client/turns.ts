import type { Game, Legal, LegalOf, Turn } from './types.js';

export function isMyTurn<G extends Game>(game: G): game is G & Turn<G> {
  return Boolean(game.you?.prompt);
}

export function isOver({ status }: Pick<Game, 'status'>): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** Who plays the viewer's seat, if they have one. */
export function controlIn(game: Game | null) {
  return game?.you ? game.players[game.you.seat]?.control : undefined;
}

/** The bounds of one kind of action, if the game's prompt allows it. */
export function findLegal<Type extends Legal['type']>(
  game: Game,
  type: Type,
): LegalOf<Type> | undefined {
  return game.you?.prompt?.legal.find((entry): entry is LegalOf<Type> => entry.type === type);
}
