import { z } from 'zod';
import { pathId } from '../../../http/schemas.js';

export const ofGame = z.object({ id: pathId.describe("The game's id.") });
