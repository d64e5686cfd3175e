import { describe, expect, test } from '@jest/globals';
import { addTo, append, insertAfter, replace, setArgument, toEdits } from '../../src/finding/edits.js';
import { applyFixes } from '../../src/finding/edits/apply.js';
import { parseNative } from '../../src/hcl/native.js';

function open(text, path = 'main.tf') {
  const file = { path, text, syntax: parseNative(text) };
  const word = (old, next) => replace(file, { start: text.indexOf(old), end: text.indexOf(old) + old.length }, next);
  return { file, block: file.syntax.body.blocks[0], word };
}

const fixOf = (...drafts) => ({ edits: toEdits(drafts.flat()) });

function edited(text, draft) {
  return applyFixes([fixOf(draft(open(text)))], () => text).texts.get('main.tf').after;
}

const LIFECYCLE = 'lifecycle {\n  ignore_changes = [a]\n}';

describe.each([
  ['line feeds', (text) => text],
  ['carriage returns', (text) => text.replaceAll('\n', '\r\n')],
])('in a file with %s', (_, spelt) => {
  test.each([
    [
      'a new argument realigns its neighbours, and no others',
      'output "a" {\n  x    = 0\n\n  value = 1\n}\n',
      (at) => setArgument(at, 'sensitive', 'true'),
      'output "a" {\n  x    = 0\n\n  value     = 1\n  sensitive = true\n}\n',
    ],
    [
      'trailing comments stay, in line',
      'a {\n  count = 1     # one\n  name  = "ü" # two\n}\n',
      ({ word }) => word('count = 1', 'for_each = var.rows'),
      'a {\n  for_each = var.rows # one\n  name     = "ü"      # two\n}\n',
    ],
    [
      'a value over several lines is not aligned, but a heredoc is',
      'a {\n  v = {\n    k = 1\n  }\n  h = <<E\ntext\nE\n}\n',
      (at) => setArgument(at, 'long', '1'),
      'a {\n  v = {\n    k = 1\n  }\n  h    = <<E\ntext\nE\n  long = 1\n}\n',
    ],
    [
      'a value in parentheses is replaced whole',
      'a {\n  v = (1)\n}',
      (at) => setArgument(at, 'v', '2'),
      'a {\n  v = 2\n}',
    ],
    [
      'a block on one line is opened',
      'output "a" { value = 1 }\n',
      (at) => setArgument(at, 'sensitive', 'true'),
      'output "a" {\n  value     = 1\n  sensitive = true\n}\n',
    ],
    [
      'so is an empty one',
      'a {}\n',
      (at) => addTo(at, LIFECYCLE),
      'a {\n  lifecycle {\n    ignore_changes = [a]\n  }\n}\n',
    ],
    [
      'a nested block follows an empty line',
      'a {\n  v = 1\n}\n',
      (at) => addTo(at, LIFECYCLE),
      'a {\n  v = 1\n\n  lifecycle {\n    ignore_changes = [a]\n  }\n}\n',
    ],
    [
      'a block follows the comment on a brace',
      'a {\n} # end\nb {}\n',
      (at) => insertAfter(at, 'c {}'),
      'a {\n} # end\n\nc {}\nb {}\n',
    ],
    ['a block is appended', 'a {\n}\n', ({ file }) => append(file, 'c {}'), 'a {\n}\n\nc {}\n'],
  ])('%s', (_name, before, draft, after) => {
    expect(edited(spelt(before), draft)).toBe(spelt(after));
  });
});

test('drafts that overlap, or break their block, give no edits', () => {
  const { word } = open('a {\n  v = var.name\n}\n');
  expect(toEdits([word('var.name', 'x'), word('name', 'y')])).toBeUndefined();
  expect(toEdits([word('var.name', '(x')])).toBeUndefined();
});

test("neither an edit nor its preview holds the file's literals or comments", () => {
  const at = open('output "a" {\n  value = nonsensitive("${local.m["key"]}:hunter2hunter2") # pin 4711\n}\n');
  const edits = toEdits([at.word('nonsensitive(', ''), at.word(') ', ' '), ...setArgument(at, 'sensitive', 'true')]);
  expect(JSON.stringify(edits)).not.toMatch(/hunter2|4711/);
  expect(edits[0].preview.split('\n')).toEqual([
    '-  value = nonsensitive("${local.m["key"]}…") # …',
    '+  value     = "${local.m["key"]}…" # …',
    '+  sensitive = true',
  ]);
});

describe('several fixes', () => {
  const TEXT = 'a {\n  v = one + two\n}\n';
  const at = open(TEXT);
  const apply = (...fixes) => {
    const { texts, obstacles } = applyFixes(fixes, (name) => (name === 'main.tf' ? TEXT : 'b {}\n'));
    return [texts.get('main.tf')?.after, fixes.map((fix) => obstacles.get(fix)?.kind)];
  };

  test('an edit that they share is applied once, and blocks follow one another', () => {
    const after = (name) => fixOf(insertAfter(at, `${name} {}`));
    expect(apply(after('b'), after('b'), after('c'))[0]).toBe(`${TEXT}\nb {}\n\nc {}\n`);
  });

  test('those that overlap are not applied at all, and the others are', () => {
    const wide = fixOf(at.word('one + two', 'x'), insertAfter(at, 'b {}'));
    expect(apply(wide, fixOf(at.word('two', 'y')), fixOf(append(at.file, 'c {}')))).toEqual([
      `${TEXT}\nc {}\n`,
      ['overlap', 'overlap', undefined],
    ]);
  });

  test('nor are two additions at one place in a block', () => {
    const fixes = [LIFECYCLE, LIFECYCLE.replace('[a]', '[b]')].map((text) => fixOf(addTo(at, text)));
    expect(apply(...fixes)).toEqual([undefined, ['overlap', 'overlap']]);
  });

  test('one that needs a file which has changed edits no other', () => {
    const other = open('b {\n}\n', 'other.tf');
    expect(apply(fixOf(at.word('one', 'x'), insertAfter(other, 'c {}')))).toEqual([undefined, ['changed']]);
  });
});
