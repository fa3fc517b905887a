import { z } from 'zod';
import { id } from '../../../http/schemas.js';

/** Ids are compared as text, so each has one spelling. */
export const pathId = id.toLowerCase();

export const ofGame = z.object({ id: pathId.describe("The game's id.") });
export const ofPlayer = z.object({ id: pathId.describe("The player's id.") });
