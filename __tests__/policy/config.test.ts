import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { parse } from 'yaml';
import { tftether } from '../support/cli.js';
import { PROJECT, scratch, writeFiles } from '../support/paths.js';
import { byAddress, check, configure, findingsOfRule, NOT_PUBLIC, workspace } from '../support/policy.js';

const CHECK = 'checks:\n  - id: a\n    every: aws_vpc\n';
const LAUGHS = ['a: &a0 [x, x]', ...Array.from({ length: 7 }, (_, n) => `a${n}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`)];

describe('a bad configuration is refused with its line and cause, before any plan is looked for', () => {
  test.each([
    ['a misspelt key', '# ours\nignores: []', 2, 'There is no key "ignores" here. Did you mean "ignore"?'],
    ['an unheard-of key', 'frobnicate: 1', 1, 'The keys here are: rules, relations, checks'],
    ['__proto__', 'ignore: []\n__proto__: {}', 2, 'There is no key "__proto__"'],
    ['__proto__ as a rule', 'rules:\n  __proto__: off', 2, 'There is no rule "__proto__"'],
    ['a misspelt rule', 'rules:\n  binding/removed: off\n  binding/remved: off', 3, 'Did you mean "binding/removed"?'],
    ['a rule without its family', 'rules:\n  removed: off', 2, 'Did you mean "binding/removed"?'],
    ['a misspelt relation', 'rules:\n  reference/required:vpc-flowlog: off', 2, '"reference/required:vpc-flow-log"?'],
    ['an undeclared check', 'rules:\n  custom/nothing: off', 2, 'There is no rule "custom/nothing"'],
    ['a misspelt severity', 'rules:\n  binding/removed: warnings', 2, 'cannot be "warnings". Did you mean "warning"?'],
    ['a severity cut short', 'rules:\n  binding/removed: warn', 2, 'Did you mean "warning"?'],
    ['false as a severity', 'rules:\n  binding/removed: false', 2, 'Write one of: off, notice, warning, error.'],
    ['plan/failed switched off', 'rules:\n  plan/failed: off', 2, 'plan/failed is always an error'],
    ['plan/failed ignored', 'ignore:\n  - reason: x\n    rule: plan/failed', 3, 'cannot be ignored'],
    ['no reason', 'ignore:\n\n  - rule: binding/removed', 3, '"reason" is missing.'],
    ['a blank reason', 'ignore:\n  - rule: binding/removed\n    reason: " "', 3, 'Write some text.'],
    ['a misspelt reason', 'ignore:\n  - rule: binding/removed\n    reasn: x', 3, 'Did you mean "reason"?'],
    ['an ignore of nothing', 'ignore:\n  - reason: x', 2, 'does not say what it covers'],
    ['an ignore of no rule', 'ignore:\n  - reason: x\n    rule: bindng/*', 3, 'The rule "bindng/*" is unknown.'],
    ['a day that never comes', 'ignore:\n  - { plan: a, reason: x, expires: 2027-02-30 }', 2, 'YYYY-MM-DD'],
    ['an ambiguous date', 'ignore:\n  - { plan: a, reason: x, expires: 01/02/2027 }', 2, 'YYYY-MM-DD'],
    ['a cut fingerprint', 'ignore:\n  - { fingerprint: 3f9a, reason: x }', 2, 'the 12 hex digits'],
    ['a mapping for a list', 'ignore:\n  rule: binding/removed', 1, '"ignore" cannot be a mapping. Write a list'],
    ['a list for the file', '- rules', 1, 'The file cannot be a list.'],
    ['a key twice', 'ignore: []\nrules: {}\nignore: []', 3, 'The key "ignore" is written twice.'],
    ['a tab', 'rules:\n\tbinding/removed: off', 2, 'This is not valid YAML: Tabs'],
    ['two documents', 'rules: {}\n---\nignore: []', 2, 'A second YAML document'],
    ['an unquoted star', 'ignore:\n  - address: *.logs\n    reason: x', 2, 'as an alias. Put it in quotes.'],
    ['an unquoted negation', `${CHECK}    assert: !resource.after.a`, 4, 'as a tag. Put it in quotes.'],
    ['deep nesting', `rules: ${'['.repeat(100_000)}`, 1, 'nested more than 32 levels'],
    ['a list without end', `ignore: [${'a,'.repeat(4e6)}]`, 1, 'more than a million tokens'],
    ['an alias to itself', 'rules: &a [*a]', 1, 'nested more than 32 levels'],
    ['aliases that multiply', LAUGHS.join('\n'), 2, 'more than a million values'],
    ['a relation without an attribute', 'relations:\n  - { id: a, every: b, referenced-by: [c] }', 2, 'TYPE.ATTRIBUTE'],
    ['a check twice', `${CHECK}    assert: true\n  - { id: a, every: b, assert: true }`, 5, 'a check "a" already'],
    ['a check without assert', CHECK, 2, '"assert" is missing.'],
    ['CEL that does not parse', `${CHECK}    assert: resource.after.a ==`, 4, '"assert" is not valid: Unexpected'],
    ['a misspelt variable', `${CHECK}    assert: resorce.after.a`, 4, 'Did you mean "resource"?'],
    ['a misspelt field', `${CHECK}    assert: has(resource.afer.a)`, 4, 'Did you mean "after"?'],
    ['a misspelt field of a target', `${CHECK}    assert: resource.references("a").all(s, s.aftr.b)`, 4, '"after"?'],
    ['a misspelt method', `${CHECK}    assert: resource.isSecrt("a")`, 4, 'Did you mean "isSecret"?'],
    ['a type error', `${CHECK}    assert: resource.name > 1`, 4, 'string > int'],
    [
      'a type error in where',
      `${CHECK}    assert: true\n    where: resource.name`,
      5,
      'gives string, not true or false',
    ],
    ['an action that does not exist', `${CHECK}    assert: resource.action != "destroy"`, 4, 'The actions are:'],
    ['a lookahead', `${CHECK}    assert: resource.name.matches("(?!a)")`, 4, 'RE2 syntax'],
    ['a computed key', `${CHECK}    assert: 'cel.bind(a, 1, {a: a}) != {}'`, 4, 'the key of a map is computed'],
    ['deep CEL', `${CHECK}    assert: '${'!'.repeat(50_000)}true'`, 4, '"assert" is not valid'],
    ['a long chain', `${CHECK}    assert: true${' && true'.repeat(2000)}`, 4, 'chains more than 300 operations'],
    ['a path with an index', 'sinks:\n  - type: a\n    attribute: b[0].c', 3, 'without indexes'],
    ['an uneven join', 'whole-sets:\n  - { type: a, path: b, rivals: [{ type: c, join: [d, e] }] }', 2, 'one for one'],
  ])('%s', async (_, text, line, cause) => {
    const { status, stdout, stderr } = await check(scratch({ '.tftether.yml': text }), ['no-such-plan']);
    expect(stderr).toMatch(new RegExp(`^error: \\.tftether\\.yml:${line}: .*\n$`));
    expect(stderr).toContain(cause);
    expect([status, stdout]).toEqual([2, '']);
  });

  test('a named file that is missing', async () => {
    const { status, stderr } = await check(workspace('estate'), ['tfplan', '--config', 'ours.yml']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('ours.yml does not exist.')]);
  });

  test('a link out of the repository, whose target is not read', async () => {
    const folder = workspace('estate');
    fs.symlinkSync(path.join(scratch({ private: 'hunter2: x' }), 'private'), path.join(folder, '.tftether.yml'));
    const { status, stderr } = await check(folder);
    expect([status, stderr]).toEqual([2, expect.stringContaining('leads out of the repository')]);
    expect(stderr).not.toContain('hunter2');
  });
});

describe('however the file was saved', () => {
  const text = `checks:\n  - id: a\n    every: terraform_data\n    assert: >\n      false\n    message: Café\nignore:\n  - rule: custom/a\n    address: gone.x\n    reason: y\n`;
  const utf16 = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

  test.each([
    ['a byte order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['a trailing document marker', `${text}---\n`],
  ])('%s gives the same report', async (_, content) => {
    const folder = workspace('estate', text);
    const clean = (await check(folder)).report;
    expect(clean.notes[0]).toContain('.tftether.yml:8');
    writeFiles(folder, { '.tftether.yml': content });
    expect((await check(folder)).report).toEqual(clean);
  });

  test.each(['', '# nothing yet\n', 'rules:\nignore:\n'])('%j is an empty configuration', async (empty) => {
    expect((await check(workspace('later-apply', empty))).report.configFiles).toEqual(['.tftether.yml']);
  });

  test('an anchor may be used by hundreds of entries', async () => {
    const entries = Array.from({ length: 500 }, (_, n) => `  - { address: a.b${n}, reason: *why }`);
    const folder = workspace('estate', ['ignore:', '  - { address: a.b, reason: &why Old }', ...entries].join('\n'));
    expect((await check(folder)).report.notes.at(-1)).toBe('481 more ignores are unused.');
  });
});

describe('severities', () => {
  const QUEUES = { id: 'queue-has-policy', every: 'aws_sqs_queue', 'referenced-by': 'aws_sqs_queue_policy.queue_url' };
  const byRelation = async (config) => {
    const findings = findingsOfRule(await check(workspace('first-apply', config)), 'reference/required');
    return Object.fromEntries(findings.map(({ relation, severity }) => [relation, severity]));
  };

  test.each([
    [{}, {}, { 'vpc-flow-log': 'warning', 'queue-has-policy': 'error' }],
    [{}, { severity: 'notice' }, { 'vpc-flow-log': 'warning', 'queue-has-policy': 'notice' }],
    [{ 'reference/required': 'notice' }, {}, { 'vpc-flow-log': 'notice', 'queue-has-policy': 'notice' }],
    [{ 'reference/required': 'off' }, { severity: 'error' }, {}],
    [{ 'reference/required': 'off', 'reference/required:vpc-flow-log': 'error' }, {}, { 'vpc-flow-log': 'error' }],
    [{ 'reference/required:vpc-flow-log': 'off', 'reference/required:queue-has-policy': 'off' }, {}, {}],
    [
      { 'reference/required:bucket-public-access-block': 'error', 'reference/required:queue-has-policy': 'warning' },
      { severity: 'notice' },
      { 'vpc-flow-log': 'warning', 'queue-has-policy': 'warning', 'bucket-public-access-block': 'error' },
    ],
  ])('of relations under rules %j and %j', async (rules, declared, expected) => {
    expect(await byRelation({ rules, relations: [{ ...QUEUES, ...declared }] })).toEqual(expected);
  });

  test('the first file may redefine a built-in relation', async () => {
    const own = { id: 'vpc-flow-log', every: 'aws_vpc', 'referenced-by': ['aws_flow_log.vpc_id', 'aws_subnet.vpc_id'] };
    expect(await byRelation({ relations: [own] })).toEqual({});
  });

  test('where limits a relation, and is undecided on an unknown value', async () => {
    const result = await check(
      workspace('first-apply', { relations: [{ ...QUEUES, where: 'resource.after.fifo_queue' }] }),
    );
    expect(byAddress(result, 'reference/required', 'relation')).toEqual({
      'aws_sqs_queue.fifo["refunds"]': 'queue-has-policy',
      'aws_vpc.main': 'vpc-flow-log',
    });
    expect(byAddress(result, 'reference/undecided', 'message')).toEqual({
      'aws_sqs_queue.either': expect.stringContaining('fifo_queue'),
    });
  });

  test('a check can be lowered or switched off', async () => {
    const lowered = await check(
      workspace('estate', { checks: [NOT_PUBLIC], rules: { 'custom/not-public': 'notice' } }),
    );
    expect(findingsOfRule(lowered, 'custom/not-public').map(({ severity }) => severity)).toEqual(
      Array(13).fill('notice'),
    );
    const off = await check(workspace('estate', { checks: [NOT_PUBLIC], rules: { 'custom/not-public': 'off' } }));
    expect(findingsOfRule(off, 'custom/not-public')).toEqual([]);
  });

  test('a finding that is milder than its rule is not raised', async () => {
    const open = { id: 'a', every: 'aws_vpc', assert: 'resource.after.id == "x"' };
    const config = {
      checks: [
        { ...open, severity: 'notice' },
        { ...open, id: 'b' },
      ],
      rules: { 'reference/undecided': 'error' },
    };
    const findings = findingsOfRule(await check(workspace('first-apply', config)), 'reference/undecided');
    expect(findings.map(({ check, severity }) => `${check} ${severity}`)).toEqual(['b error', 'a notice']);
  });
});

describe('several files', () => {
  const run = (first, later) => {
    const folder = workspace('estate', later);
    const central = scratch();
    configure(central, first, 'central.yml');
    return check(folder, ['tfplan', '--config', path.join(central, 'central.yml'), '--config', '.tftether.yml']);
  };
  const IGNORE = { ignore: [{ rule: 'custom/not-public', address: 'terraform_data.web', reason: 'Ours.' }] };

  test('a later one adds checks and ignores to one from another checkout', async () => {
    const { report } = await run({ checks: [NOT_PUBLIC] }, { ...IGNORE, checks: [{ ...NOT_PUBLIC, id: 'again' }] });
    expect(report.counts.ignored).toBe(2);
    expect(report.findings.filter(({ rule }) => rule.startsWith('custom/'))).toHaveLength(26);
    expect(report.configFiles).toEqual([expect.stringMatching(/central\.yml$/), '.tftether.yml']);
  });

  test('only the default file may be absent, and only as a later one', async () => {
    const folder = workspace('later-apply');
    configure(folder, {}, 'central.yml');
    const naming = (...files) => check(folder, ['tfplan', ...files.flatMap((file) => ['--config', file])]);
    expect((await naming('central.yml', '.tftether.yml')).report.configFiles).toEqual(['central.yml']);
    expect([(await naming('.tftether.yml')).status, (await naming('central.yml', 'ours.yml')).status]).toEqual([2, 2]);
  });

  test('the default file is not read when another is named', async () => {
    const folder = workspace('estate', IGNORE);
    configure(folder, { checks: [NOT_PUBLIC] }, 'central.yml');
    expect((await check(folder, ['tfplan', '--config', 'central.yml'])).report.counts.ignored).toBe(0);
  });

  test.each([
    [{}, { rules: { 'custom/not-public': 'off' } }, 'Only the first configuration file may set "rules"'],
    [{ 'inline-ignores': false }, { 'inline-ignores': true }, 'may set "inline-ignores"'],
    [{ 'later-files': false }, { 'later-files': true }, 'may set "later-files"'],
    [{ 'later-files': false }, IGNORE, 'forbids a later file to add "ignore"'],
    [{ 'later-files': ['relations', 'checks'] }, IGNORE, 'forbids a later file to add "ignore"'],
    [{}, { checks: [{ ...NOT_PUBLIC, assert: 'true' }] }, 'There is a check "not-public" already.'],
    [
      {},
      { relations: [{ id: 'vpc-flow-log', every: 'a', 'referenced-by': 'b.c' }] },
      'a relation "vpc-flow-log" already',
    ],
  ])('after %j, a later one cannot say %j', async (first, later, cause) => {
    const { status, stderr } = await run({ checks: [NOT_PUBLIC], ...first }, later);
    expect(stderr).toMatch(/^error: \.tftether\.yml:\d+: /);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe("a team's own table rows", () => {
  test('a whole set makes the binding rules watch another type', async () => {
    const row = { type: 'aws_cloudwatch_log_group', path: 'tags', noun: 'label' };
    expect(findingsOfRule(await check(workspace('later-apply')), 'binding/unmanaged-dropped')).toEqual([]);
    const result = await check(workspace('later-apply', { 'whole-sets': [row, row] }));
    expect(findingsOfRule(result, 'binding/unmanaged-dropped')).toMatchObject([
      { address: 'aws_cloudwatch_log_group.drifted', message: expect.stringContaining('label ApiKey') },
    ]);
    expect(result.stdout).not.toContain('set-by-hand');
  });

  test('a sink makes marked/plaintext-sink watch another attribute', async () => {
    expect(findingsOfRule(await check(workspace('first-apply')), 'marked/plaintext-sink')).toEqual([]);
    const sinks = [{ type: 'aws_db_*', attribute: 'password', advice: 'Let the service manage it.' }];
    expect(byAddress(await check(workspace('first-apply', { sinks })), 'marked/plaintext-sink', 'help')).toEqual({
      'aws_db_instance.main': expect.stringContaining('Let the service manage it.'),
    });
  });
});

describe('the JSON Schema', () => {
  const committed = fs.readFileSync(path.join(PROJECT, 'schema', 'tftether.schema.json'), 'utf8');
  const isValid = addFormats(new Ajv({ allowMatchingProperties: true })).compile(JSON.parse(committed));

  test('is current: node dist/cli.js schema > schema/tftether.schema.json', async () => {
    expect((await tftether(['schema'], { cwd: scratch() })).stdout).toBe(committed);
  });

  test('refuses what the loader refuses', () => {
    const faulty = [{ ignores: [] }, { rules: { 'binding/remved': 'off' } }, { ignore: [{ rule: 'binding/removed' }] }];
    expect(faulty.map((config) => isValid(config))).toEqual([false, false, false]);
  });

  const examples = ['configuration.md', 'custom-rules.md'].flatMap((page) => {
    const text = fs.readFileSync(path.join(PROJECT, 'docs', page), 'utf8');
    return Array.from(text.matchAll(/^```yaml\n(?!tests:|- uses:)(.*?)^```/gms), (match) => [page, match[1]]);
  });

  test.each(examples)('accepts example %# of %s, as the loader does', async (_, example) => {
    expect(isValid(parse(example))).toBe(true);
    expect(await tftether(['explain'], { cwd: scratch({ '.tftether.yml': example }) })).toMatchObject({
      status: 0,
      stderr: '',
    });
  });
});
