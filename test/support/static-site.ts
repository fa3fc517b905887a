import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves a folder on an origin of its own, until the test ends. A missing page is an empty one. */
export async function staticSite({ onTestFinished }, folder: string) {
  const site = createServer(async (request, response) => {
    const name = new URL(request.url, 'http://site').pathname.replace(/\/$/, '/index.html');
    response.setHeader('content-type', `${TYPES[extname(name)]}; charset=utf-8`);
    response.end(await readFile(join(folder, name)).catch(() => ''));
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void site.close().closeAllConnections());
  return `http://127.0.0.1:${site.address().port}`;
}
