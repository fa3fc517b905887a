#!/usr/bin/env node
import './check-node.js';

// Loaded late, as an old Node may fail on the program's imports before any check has run.
const { stopOnFailedOutput } = await import('./failed-output.js');
stopOnFailedOutput();
await import('./program.js');
