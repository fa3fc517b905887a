// The start of the one-file simulator that the Python package carries.
import './check-node.js';
import { serveSimulator } from '../sim/json-lines.js';

void serveSimulator();
