import { z } from 'zod';

// The Content-Security-Policy forbids `eval`, which zod otherwise tries as it builds a schema.
z.config({ jitless: true });
