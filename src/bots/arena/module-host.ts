import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';

// A program that answers the arena's JSON lines by calling a module's exports.

type Handler = (game: unknown, events: unknown) => unknown;

interface Handlers {
  readonly choose: Handler;
  readonly onGameOver: Handler | undefined;
}

const writeOut = process.stdout.write.bind(process.stdout);
const writeLine = (value: unknown) => writeOut(`${JSON.stringify(value ?? null)}\n`);
// The module's own printing must not be taken for an answer.
process.stdout.write = process.stderr.write.bind(process.stderr);
// Node would queue a burst of text, and drop it if the module exits or hangs. It has no public way not to.
(process.stderr as { _handle?: { setBlocking(on: boolean): void } })._handle?.setBlocking(true);

const [path = '', flag] = process.argv.slice(2);
const loadNow = flag === '--load-now';
let handlers = loadNow ? await load(path) : undefined;
for await (const line of createInterface({ input: process.stdin })) {
  try {
    handlers ??= await load(path);
    const { game, events } = JSON.parse(line) as { game: { status: string }; events: unknown };
    if (game.status === 'active') {
      writeLine(await handlers.choose(game, events));
    } else {
      await handlers.onGameOver?.(game, events);
      writeLine({});
    }
  } catch (error) {
    writeLine({ error: typeof error === 'string' ? error : inspect(error) });
  }
}

async function load(file: string): Promise<Handlers> {
  const module: unknown = await import(pathToFileURL(file).href);
  // Outside an ES module package, exports are compiled to properties of module.exports.
  const handler = (name: string) =>
    [exportOf(module, name), exportOf(exportOf(module, 'default'), name)].find(
      (found): found is Handler => typeof found === 'function',
    );
  const onGameOver = handler('onGameOver');
  if (onGameOver) writeLine({ want: 'results' });
  const choose = handler('default');
  if (choose) return { choose, onGameOver };
  const error = 'its default export must be a function (game, events) => action.';
  if (loadNow) throw new Error(error);
  return { choose: () => ({ error }), onGameOver };
}

function exportOf(module: unknown, name: string): unknown {
  return (module as Record<string, unknown> | null | undefined)?.[name];
}
