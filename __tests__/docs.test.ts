import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { RELATIONS } from '../src/providers/relations.js';
import { RULES } from '../src/rules/index.js';
import { expectedOf } from './support/cases.js';
import { FIXTURES, PROJECT } from './support/paths.js';

const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');
const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...fs.readdirSync(path.join(PROJECT, 'docs'), { recursive: true }).map((name) => path.join('docs', name)),
].filter((name) => name.endsWith('.md'));
const EXAMPLE = /(?:<!-- example: (\S+) -->\s*)?```hcl\n(.*?)```/gs;

test.each(RULES.map(({ id }) => id))('the page of %s shows a recorded case on which it fires', (id) => {
  const cases = [...read(PROJECT, 'docs', 'rules', `${id}.md`).matchAll(/<!-- example: ([^/]+\/[^/]+)\//g)];
  const fired = cases.flatMap(([, name]) => expectedOf(name).findings ?? []);
  expect(fired.map(({ rule }) => rule)).toContain(id);
});

test.each(pages.filter((page) => page.startsWith(path.join('docs', 'rules'))))(
  'each example in %s is cut from a recorded case',
  (page) => {
    for (const [, source, example] of read(PROJECT, page).matchAll(EXAMPLE)) {
      expect({ example, source }).toEqual({ example, source: expect.any(String) });
      const unindented = (text) => text.replace(/^ +/gm, '');
      expect(unindented(read(FIXTURES, 'cases', source))).toContain(unindented(example).trim());
    }
  },
);

test.each(pages)('the links in %s lead somewhere', (page) => {
  const targets = [...read(PROJECT, page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !fs.existsSync(path.join(PROJECT, path.dirname(page), target)))).toEqual([]);
});

test.each(pages)('the links in %s to a heading find it', (page) => {
  const anchorsOf = (file) =>
    Array.from(read(file).matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  for (const [, target, anchor] of read(PROJECT, page).matchAll(/\]\((?!https?:)([^)#\s]*)#([^)]+)/g)) {
    expect(anchorsOf(path.join(PROJECT, path.dirname(page), target || path.basename(page)))).toContain(anchor);
  }
});

test('the list of rules has each rule with its default severity', () => {
  const listed = [...read(PROJECT, 'docs', 'rules.md').matchAll(/^\| \[`(\S+)`\]\S+ +\| (\w+)/gm)];
  expect(listed.map(([, id, severity]) => `${id} ${severity}`).sort()).toEqual(
    RULES.map(({ id, severity }) => `${id} ${severity}`).sort(),
  );
});

test('the page of reference/required lists each built-in relation', () => {
  const page = read(PROJECT, 'docs', 'rules', 'reference', 'required.md');
  const names = RELATIONS.flatMap(({ id, every, referencedBy }) => [id, every, ...referencedBy]);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
