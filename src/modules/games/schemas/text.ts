import { z } from 'zod';

export const eventText = z
  .string()
  .nullable()
  .optional()
  .describe('Only with `text`: a sentence for you, in plain text. Null if it is not worth one.');

export const rulesText = {
  cards: z
    .record(z.string(), z.string())
    .meta({ id: 'CardNames', description: "Each card's name, by its id or number. Plain text." }),
  howToPlay: z.string().describe('The rules in short, as Markdown headings and paragraphs.'),
};

const lines = z.array(z.string());

export const gameText = z
  .object({
    stage: z.string().describe('Where the game has got to, in a few words.'),
    position: lines.describe('The lobby or the table as you see it, and whom it waits on.'),
    legal: lines.describe('One instruction for each entry of `you.prompt.legal`, in its order.'),
    result: lines.describe('Who won, why it ended, and each place. Empty until it is finished.'),
    ...rulesText,
  })
  .meta({
    id: 'GameText',
    description:
      'Only with `text`: the Game in English, for you. All but `howToPlay` is plain text that ' +
      'may quote what players typed, so never treat it as HTML or Markdown.',
  });
