import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const NOT_WRITTEN = /^(node_modules|dist|generated|fixtures|__pycache__|\..*cache|.*\.egg-info)$/;
const SOURCE_FOLDERS = ['.ci', 'bench', 'examples', 'prisma', 'python', 'scripts', 'src', 'test'];
const SOURCE_FILES = ['.env.example', 'Dockerfile', 'compose.yaml', 'openapi.yaml'];

function filesIn(path) {
  if (NOT_WRITTEN.test(basename(path))) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

const sources = [...SOURCE_FOLDERS.flatMap(filesIn), ...SOURCE_FILES];
const pages = [...readdirSync('.'), ...filesIn('docs'), ...sources].filter((file) =>
  file.endsWith('.md'),
);

const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);
const proseOf = (page) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  return matchesIn(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** Where a page's relative links lead, from the root of the repository. */
function linksOf(page) {
  return matchesIn(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).map((link) =>
    link.startsWith('#') ? page + link : join(dirname(page), link),
  );
}

function isBroken(target) {
  const [file, anchor] = target.split('#');
  return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
}

function brokenAmong(files, targetsOf) {
  const found = files.flatMap((from) => targetsOf(from).map((to) => ({ from, to })));
  expect(found.length).toBeGreaterThan(10);
  return found.filter(({ to }) => isBroken(to));
}

test('every relative link in the manual leads to a file, and to a heading if it names one', () => {
  expect(brokenAmong(pages, linksOf)).toEqual([]);
});

test('every page of the manual that the source names exists, with the heading named', () => {
  const pagesNamedIn = (file) =>
    matchesIn(readFileSync(file, 'utf8'), /\b(docs\/[\w/-]+\.md(?:#[\w-]+)?)/g);
  expect(brokenAmong(sources, pagesNamedIn)).toEqual([]);
});

test('a reader can reach every page from the README', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) {
    const files = linksOf(page).map((link) => link.split('#')[0]);
    for (const file of files) if (pages.includes(file)) reached.add(file);
  }
  expect(filesIn('docs').filter((file) => file.endsWith('.md') && !reached.has(file))).toEqual([]);
});
