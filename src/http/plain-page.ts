import type { FastifyInstance } from 'fastify';

// Pages that the server writes itself, outside the web client.

const STYLE = `:root { color-scheme: light dark; --paper: #f6f1e7; --card: #fffdf8; --ink: #26211a; --accent: #1d5c4a; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #171a19; --card: #222725; --ink: #ece7dc; --accent: #8fd6bd; }
}
body { margin: 0; padding: 12vh 1rem 1rem; background: var(--paper); color: var(--ink); font: 1.0625rem/1.55 system-ui, sans-serif; }
main { max-width: 28rem; margin: auto; padding: 1.5rem 2rem; border-top: 4px solid var(--accent); border-radius: 8px; background: var(--card); overflow-wrap: anywhere; }
h1 { margin: 0.25rem 0 0; font: 700 1.75rem/1.2 Georgia, serif; }
a { color: var(--accent); }
.home { font-weight: 600; letter-spacing: 0.08em; text-decoration: none; text-transform: uppercase; }
button { min-height: 2.75rem; padding: 0 1.5rem; border: 1px solid transparent; border-radius: 6px; background: var(--accent); color: var(--card); font: inherit; font-weight: 600; cursor: pointer; }
:focus-visible { outline: 3px solid var(--ink); outline-offset: 2px; }
`;

export function servePlainStyle(app: FastifyInstance): void {
  app.get('/page.css', (_request, reply) =>
    reply.type('text/css; charset=utf-8').header('cache-control', 'max-age=3600').send(STYLE),
  );
}

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function quoted(text: string): string {
  return `<strong><bdi>${escaped(text)}</bdi></strong>`;
}

/** `root` leads from the page to the server's root. It is relative, as a proxy may add a path. */
export function plainPage(root: string, title: string, html: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title} · Outcry</title>
<link rel="stylesheet" href="${root}page.css">
</head>
<body>
<main>
<a class="home" href="${root}">Outcry</a>
<h1>${title}</h1>
${html}
</main>
</body>
</html>
`;
}
