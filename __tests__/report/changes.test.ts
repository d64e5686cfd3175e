import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describeChange } from '../../src/report/change-phrases.js';
import { formatReport } from '../../src/report/format.js';
import { lossesByEdit } from '../../src/report/grouping.js';
import { changesIn, outlineOf } from '../../src/report/outline.js';
import { aChange, aFinding, anEdit, aPlan, aReport, toHtml } from '../support/reports.js';

const text = (changes, options) => formatReport(aReport([], { changes, ...options }), 'text');
const markdown = (changes, options) => formatReport(aReport([], { changes }), 'markdown', options);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const KEY = anEdit('data/terraform.tfvars', 2, 'var.order_key');
const TABLE = 'aws_dynamodb_table.orders';
const CHANGES = [
  aChange('update', 'aws_cloudwatch_log_group.audit', {
    attributes: ['retention_in_days'],
    causes: [{ kind: 'drift' }],
  }),
  aChange('create', 'aws_sqs_queue.new', { causes: [anEdit('data/main.tf', 7)] }),
  aChange('delete', 'aws_iam_role.export', { causes: [{ ...anEdit('data/main.tf', 40), side: 'base', anchor: 33 }] }),
  aChange('update', 'aws_ssm_parameter.stream', {
    attributes: ['value'],
    causes: [{ ...KEY, via: ['var.order_key', TABLE] }],
  }),
  aChange('replace', TABLE, { attributes: ['hash_key'], forcedBy: ['hash_key'], holdsData: true, causes: [KEY] }),
];
const WITHOUT_BASE = CHANGES.map((change) => ({ ...change, causes: undefined }));

test('text opens with the losses under their lines, and sets apart what the pull request does not cause', () => {
  expect(text(CHANGES)).toContain(`data/terraform.tfvars:2  var.order_key
  replaces  aws_dynamodb_table.orders  hash_key cannot change in place · holds data
    updates aws_ssm_parameter.stream   value
data/main.tf:40 (removed)
  destroys  aws_iam_role.export

Other changes
data/main.tf:7
  creates   aws_sqs_queue.new

Not from this pull request
  updates   aws_cloudwatch_log_group.audit  retention_in_days · changed outside Terraform
`);
  const report = aReport([], { changes: CHANGES });
  expect(stripVTControlCharacters(formatReport(report, 'text', { colour: true }))).toBe(text(CHANGES));
});

test('the summary nests the cascade, folds the rest, and links a removed line to where it stood', () => {
  const html = toHtml(markdown(CHANGES, { filesUrl: 'https://git.test' }));
  const outline = html.replace(/<(?!\/?(ul|details)>)[^>]*>|\n/g, '').replace(/ +/g, ' ');
  expect(outline).toContain(
    '<ul>data/terraform.tfvars:2 var.order_key' +
      '<ul>replaces aws_dynamodb_table.orders: hash_key cannot change in place · holds data' +
      '<ul>updates aws_ssm_parameter.stream: value</ul></ul>' +
      'data/main.tf:40 (removed)<ul>destroys aws_iam_role.export</ul></ul>' +
      '<details>Other changes: creates 1<ul>data/main.tf:7 creates aws_sqs_queue.new</ul></details>' +
      'Not from this pull request<ul>updates aws_cloudwatch_log_group.audit',
  );
  expect(html.match(/(?<=git\.test\/)[^"]*/g)).toEqual([
    'data/terraform.tfvars#L2',
    'data/main.tf#L33',
    'data/main.tf#L7',
  ]);
});

test('a removed file is not linked', () => {
  const gone = [aChange('delete', 'a.b', { causes: [{ ...anEdit('old.tf', 1), side: 'base' }] })];
  expect(markdown(gone, { filesUrl: 'https://git.test' })).toContain('- **`old.tf:1` (removed)**\n');
});

test('without a base the losses still come first, and nothing is said of causes', () => {
  expect(text(WITHOUT_BASE)).toMatch(
    /^Replaced or destroyed\n {2}replaces .*orders.*\n {2}destroys .*\n\nOther changes\n {2}updates .*audit {2}retention_in_days\n/,
  );
  expect(markdown(WITHOUT_BASE)).toMatch(
    /\n- \*\*replaces.*\n- \*\*destroys.*\n\n<details><summary>Other changes: creates 1, updates 2</,
  );
  expect(text(WITHOUT_BASE) + markdown(WITHOUT_BASE)).not.toMatch(/Cause|pull request/);
});

test.each([
  [
    'an unknown cause',
    [{ kind: 'unknown', reason: 'the base cannot be read' }],
    'Cause unknown, because the base cannot be read\n',
  ],
  [
    'drift beside an unknown cause',
    [{ kind: 'drift' }, { kind: 'unknown', reason: 'x' }],
    'Cause unknown, because x\n',
  ],
  ['no cause at all', [], 'Cause unknown\n'],
  ['drift beside an edit', [{ kind: 'drift' }, anEdit('a.tf', 1)], 'a.tf:1\n  destroys  a.b  besides, changed outside'],
  ['two edits', [anEdit('a.tf', 1), anEdit('b.tf', 2, 'local.c')], 'a.tf:1 and b.tf:2\n'],
  ['a rewritten line', [{ ...anEdit('a.tf', 3), side: 'base', anchor: 1 }, anEdit('a.tf', 1)], 'a.tf:1\n  destroys'],
])('%s does not clear the pull request', (_, causes, expected) => {
  const output = text([aChange('delete', 'a.b', { causes })]);
  expect(output).toContain(expected);
  expect(output).not.toContain('Not from this pull request');
});

test('a reason from outside is given once for a cascade', () => {
  const causes = [{ kind: 'base', reason: 'it is tainted' }];
  const changes = [
    aChange('replace', 'a.b', { trigger: 'tainted', causes }),
    aChange('update', 'a.c', { causes: [{ kind: 'base', reason: 'a.b is tainted', via: ['a.b'] }] }),
  ];
  expect(text(changes)).toContain('  replaces  a.b  it is tainted\n    updates a.c\n');
});

test('a replacement stands under the line that forces it, and says so where no line does', () => {
  const replaced = (first) => [aChange('replace', 'a.b', { causes: [first, anEdit('a.tf', 9)], incidental: [1] })];
  expect(text(replaced(anEdit('a.tf', 1)))).toMatch(/^a.tf:1\n {2}replaces {2}a.b\n/);
  expect(text(replaced({ kind: 'drift' }))).toMatch(/^a.tf:9\n.*the edit does not force this · changed outside/);
  expect(lossesByEdit(replaced({ kind: 'drift' }))).toEqual([]);
});

test('a line of a shared module names each plan that it reaches, and a line of the stack does not', () => {
  const plans = ['a', 'b', 'c', 'd'].map((name, at) =>
    aPlan({ path: `${name}/tfplan`, changes: { add: 0, change: 0, replace: 0, destroy: Number(at < 2) } }),
  );
  const changes = [
    aChange('delete', 'x.one', { plan: 'a/tfplan', causes: [anEdit('modules/main.tf', 3)] }),
    aChange('delete', 'x.one', { plan: 'b/tfplan', causes: [anEdit('modules/main.tf', 3)] }),
    aChange('delete', 'x.two', { plan: 'b/tfplan', causes: [anEdit('b/main.tf', 3)] }),
  ];
  expect(text(changes, { plans })).toContain(
    'modules/main.tf:3\n  destroys  x.one  in a/tfplan\n  destroys  x.one  in b/tfplan\nb/main.tf:3\n  destroys  x.two\n',
  );
  expect(text(changes, { plans })).toContain(
    '\nNo changes in c/tfplan and d/tfplan\nPassed: no findings · destroys 2\n',
  );
  const summary = formatReport(aReport([], { changes, plans }), 'markdown');
  expect(summary).toContain('No changes in `c/tfplan` and `d/tfplan`.');
  expect(summary.match(/^\| `\w/gm)).toEqual(['| `a', '| `b']);
});

test('each edit has all its losses, and lost data comes first', () => {
  const both = aChange('replace', 'a.both', { causes: [anEdit('x.tf', 1), KEY, { ...KEY, via: [] }] });
  const byEdit = lossesByEdit([both, ...CHANGES]);
  expect(byEdit.map(({ edit, losses }) => [edit.line, ...losses.map(({ address }) => address)])).toEqual([
    [2, TABLE, 'a.both'],
    [1, 'a.both'],
    [40, 'aws_iam_role.export'],
  ]);
  expect(describeChange(byEdit[0].losses[0])).toBe(`replaces ${TABLE}: hash_key cannot change in place · holds data`);
});

describe('with thousands of changes', () => {
  const causes = [anEdit('main.tf', 1)];

  test('instances that change alike share a row, with their cascade, and one that differs keeps its own', () => {
    const changes = [
      ...times(3000, (at) =>
        aChange('replace', `module.m[${at}].a.b`, { forcedBy: [at === 77 ? 'zone' : 'name'], causes }),
      ),
      ...times(3000, (at) =>
        aChange('update', `c.d[${at}]`, { causes: [anEdit('main.tf', 1, `module.m[${at}].a.b`)] }),
      ),
    ];
    expect(text(changes).replace(/(?<=\S) +/g, ' ')).toContain(`main.tf:1
  replaces module.m.a.b × 2999 name cannot change in place · [0], [1], [2] and 2996 more
    updates c.d × 3000 [0], [1], [2] and 2997 more
  replaces module.m[77].a.b zone cannot change in place
`);
  });

  test('a flood from one line hides no lost data, no other line and no finding', () => {
    const changes = [
      ...times(3000, (at) => aChange('delete', `a.b${at}`, { causes })),
      ...times(3000, (at) => aChange('create', `a.c${at}`, { causes: [anEdit('rows.csv', at + 1)] })),
      aChange('delete', 'a.data', { holdsData: true, causes }),
      aChange('delete', 'a.other', { causes: [anEdit('main.tf', 9)] }),
    ];
    const findings = times(100, (at) => aFinding({ line: at + 1 }));
    const summary = formatReport(aReport(findings, { changes }), 'markdown', { budget: 65_535 });
    const unfolded = summary.slice(0, summary.indexOf('<details>'));
    for (const address of ['a.data', 'a.other']) expect(unfolded).toContain(address);
    expect(unfolded).toContain('and 2992 more, folded below');
    expect(unfolded.split('\n').length).toBeLessThan(25);
    expect(summary.match(/Intended\?/g)).toHaveLength(100);
    const leftOut = Number(/Left out to fit the size limit: (\d+) changes\./.exec(summary)[1]);
    expect(summary.match(/`a\.\w+`/g).length + leftOut).toBe(changes.length);
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(65_535);
  });

  test('the rows of a list share one heading, and the line that loses most comes first', () => {
    const changes = [
      ...times(40, (at) =>
        aChange('delete', `a.row[${at}]`, { causes: [{ ...anEdit('a.csv', 41 - at), side: 'base' }] }),
      ),
      ...times(900, (at) => aChange('replace', `a.node[${at}]`, { causes })),
    ];
    expect(text(changes)).toMatch(
      /^main.tf:1\n {2}replaces {2}a.node × 900 .*\na.csv:2 \(removed\) and 39 more lines\n {2}destroys {2}a.row × 40 /,
    );
  });

  test('a long chain is indented only so far', () => {
    const changes = times(20_000, (at) =>
      aChange('replace', `a.b${at}`, { causes: [anEdit('main.tf', 1, `a.b${at - 1}`)] }),
    );
    expect(
      Math.max(
        ...markdown(changes)
          .match(/^ *(?=- )/gm)
          .map(({ length }) => length),
      ),
    ).toBe(10);
  });
});

test('whatever follows from what, each change is listed once and the summary fits', () => {
  const address = fc.tuple(fc.nat(2), fc.nat(12)).map(([block, key]) => `a.b${block}[${key}]`);
  const cause = fc.oneof(
    fc.tuple(fc.nat(1), fc.array(address, { maxLength: 2 })).map(([line, via]) => anEdit('a.tf', line + 1, ...via)),
    fc.record({ kind: fc.constantFrom('drift', 'base', 'unknown'), via: fc.array(address, { maxLength: 1 }) }),
  );
  const change = fc
    .tuple(fc.constantFrom('create', 'replace', 'delete'), address, fc.array(cause, { maxLength: 2 }))
    .map(([action, at, causes]) => aChange(action, at, { causes }));
  const property = fc.property(fc.array(change, { maxLength: 200, size: 'max' }), fc.nat(9000), (changes, room) => {
    const listed = changesIn(Object.values(outlineOf(aReport([], { changes }))).flat());
    expect([listed.length, new Set(listed).size]).toEqual([changes.length, changes.length]);
    expect(Buffer.byteLength(markdown(changes, { budget: 1000 + room }))).toBeLessThanOrEqual(1000 + room);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});
