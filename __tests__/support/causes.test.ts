import { expect, test } from '@jest/globals';
import { causeFaults } from './causes.js';

const edits = [
  { name: 'guilty', file: 'main.tf', side: 'head', from: 2, to: 3 },
  { name: 'innocent', file: 'main.tf', side: 'base', from: 2, to: 2 },
];
const edit = (side, line) => ({ kind: 'edit', file: 'main.tf', side, line });
const BY_EDIT = { edits: ['guilty'], maybe: [] };
const BY_DRIFT = { edits: [], maybe: [], outside: 'drift' };

test.each([
  [BY_EDIT, [edit('head', 3)], [], []],
  [BY_EDIT, [edit('head', 3), edit('base', 2)], ['a.b'], ['a.b: blames innocent']],
  [BY_EDIT, [edit('head', 4)], [], ['a.b: blames main.tf:4']],
  [BY_EDIT, [{ kind: 'base' }], ['a.b'], ['a.b: clears the pull request']],
  [BY_EDIT, [{ kind: 'unknown' }], [], ['a.b: does not blame guilty']],
  [BY_EDIT, [{ kind: 'unknown' }], ['a.b'], []],
  [BY_DRIFT, [{ kind: 'drift' }], [], []],
  [BY_DRIFT, [{ kind: 'base' }], [], ['a.b: is not put down to drift']],
])('the truth %j, reported as %j with %j inexact, has the faults %j', (truth, causes, inexact, faults) => {
  expect(causeFaults({ edits, inexact, causes: { 'a.b': truth } }, [{ address: 'a.b', causes }])).toEqual(faults);
});
