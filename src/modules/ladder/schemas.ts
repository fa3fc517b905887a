import { z } from 'zod';
import { count } from '../../engine/schemas.js';
import { id, listOf, openEnum, time } from '../../http/schemas.js';
import { player } from '../accounts/index.js';
import { anyGameType, botLevel, gameType } from '../games/index.js';
import { RATING_STATUSES } from './ratings.js';
import { PROVISIONAL_GAMES } from './skill.js';
import { TICKET_SECONDS, TICKET_STATUSES } from './ticket-view.js';

export const newTicket = z
  .strictObject({
    type: gameType,
    seats: z.int32().min(2).describe("Within the range of the game's default edition."),
    ratedOnly: z
      .boolean()
      .optional()
      .describe(
        'True by default. If false, you are taken into the unrated game of anyone who asks for bots to fill up.',
      ),
  })
  .meta({ id: 'NewTicket', examples: [{ type: gameType.options[0], seats: 3 }] });

export const ticket = z
  .object({
    id,
    type: anyGameType,
    seats: count,
    ratedOnly: z.boolean(),
    status: z.enum(TICKET_STATUSES).meta({ id: 'TicketStatus' }),
    gameId: id.nullable().describe('Once matched. The game has started.'),
    createdAt: time,
    expiresAt: time
      .nullable()
      .describe(`While waiting: ${TICKET_SECONDS} seconds after you last read the ticket.`),
  })
  .meta({ id: 'Ticket', description: 'A place in the queue.' });

export const ticketList = listOf('Ticket', ticket);

export const botFill = z
  .strictObject({ level: botLevel.optional().describe('`steady` by default.') })
  .meta({ id: 'BotFill', examples: [{ level: 'expert' }] });

export const poolList = listOf(
  'Pool',
  z
    .object({ type: anyGameType, seats: count, waiting: count })
    .meta({ id: 'Pool', description: 'How many wait for one kind of table.' }),
);

export const kindFilter = player.shape.kind
  .optional()
  .describe('Only people, or only bots, ranked among themselves.');

const place = z.int().min(1);
const change = z.number().describe('What the game added to `rating`.');

const skill = {
  rating: z.number().describe('`mu` less three times `sigma`. It starts at 0, and may go below.'),
  mu: z.number().describe('The estimate of skill. It starts at 25.'),
  sigma: z.number().describe('How unsure that estimate is. It starts at 25/3.'),
};

export const ratingList = listOf(
  'Rating',
  z
    .object({
      player,
      type: anyGameType,
      rank: place.describe(
        'On the leaderboard, or among the `kind` asked for. Equal ratings share a rank.',
      ),
      ...skill,
      games: count.describe('Rated games played.'),
      wins: count.describe('First places, shared ones too, that no bot finished for them.'),
      provisional: z.boolean().describe(`It rests on fewer than ${PROVISIONAL_GAMES} games.`),
    })
    .meta({ id: 'Rating', description: "A player's record in one type of game." }),
);

export const ratingChangeList = listOf(
  'RatingChange',
  z
    .object({
      number: place.describe("The game's place in the server's ledger of rated games."),
      gameId: id,
      type: anyGameType,
      finishedAt: time,
      seats: count,
      rank: place.describe("In the game's result."),
      change,
      ...skill,
    })
    .meta({ id: 'RatingChange', description: 'One rated game, and the rating after it.' }),
);

export const gameRatingChanges = z
  .object({
    gameId: id,
    status: openEnum(
      RATING_STATUSES,
      'Only `rated` has `changes`. `pending` soon becomes that. With `tooFewMoved`, fewer than ' +
        'two players made a move of their own.',
    ),
    changes: z
      .array(
        z
          .object({
            seat: count,
            playerId: id,
            ratedRank: place.describe(
              'Among those who moved, with seats that a bot finished last.',
            ),
            finishedByBot: z
              .boolean()
              .describe('They resigned, or had a stand-in at the end, so could not gain.'),
            change,
            rating: z.number().describe('After the game.'),
          })
          .meta({ id: 'SeatRatingChange' }),
      )
      .describe('By seat. It leaves out a player who never moved.'),
  })
  .meta({ id: 'GameRatingChanges', description: "What one game did to its players' ratings." });
