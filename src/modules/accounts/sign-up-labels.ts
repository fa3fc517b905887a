import type { Queries } from '../../db/database.js';
import type { Player } from '../../match/view.js';
import { nameKeyOf } from './names.js';
import { clearLabels, findLabels } from './queries/sign-up-codes.js';

/** A digit, or a letter with case: scripts without case may have no spaces between words. */
const LETTER = '[\\p{LC}\\p{N}]';

/** Erases the labels of the codes that the player made or signed up with, and any with their name. */
export async function eraseSignUpLabels(queries: Queries, { id, name }: Player): Promise<void> {
  const literal = nameKeyOf(name).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const wholeName = new RegExp(`(?<!${LETTER})${literal}(?!${LETTER})`, 'u');
  const labels = await findLabels(queries);
  const naming = labels.flatMap((code) => (wholeName.test(nameKeyOf(code.label)) ? code.id : []));
  await clearLabels(queries, id, naming);
}
