import { counted, duration } from '../../base/words.js';
import { rulesOf } from '../../engine/registry.js';
import type { Style, TournamentMessage, Wording } from './message.js';

const POINTS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function tournamentWording(
  { type, player, details }: TournamentMessage,
  style: Style,
): Wording {
  const { tournament, standings } = details;
  const { name } = rulesOf(tournament.type);
  const heading = `For ${style.name(player.name)} in "${style.name(tournament.name)}"`;
  const plan = `${counted(tournament.roundCount, 'round')}, ${duration(tournament.turnSeconds)} a move`;
  switch (type) {
    case 'tournamentInvited':
      return {
        title: `You are invited to a tournament of ${name}`,
        lines: [
          `${heading}: ${style.name(tournament.organiser.name)} has saved you a place.`,
          `${tournament.rated ? 'Rated' : 'Unrated'}, ${plan}.`,
        ],
      };
    case 'tournamentStarted':
      return {
        title: `Your tournament of ${name} has started`,
        lines: [`${heading}: ${counted(tournament.playerCount, 'player')}, ${plan}.`],
      };
    case 'tournamentOver':
      if (!standings) {
        return { title: `Your tournament of ${name} was cancelled`, lines: [`${heading}.`] };
      }
      return {
        title: `Your tournament of ${name} ${tournament.endedEarly ? 'ended early, with too few players' : 'is over'}`,
        lines: [
          `${heading}, the points:`,
          ...standings.map(
            (row) =>
              `(${row.rank}) ${style.name(row.player.name)} with ${POINTS.format(row.points)}`,
          ),
        ],
      };
  }
}
