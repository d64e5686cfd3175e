import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { memberFindings, verdicts } from '../../support/member-plans.js';

const READS = 'export default { fetch: (request, env) => env.A };\n';
const text = (name) => ({ name, type: 'plain_text', text: 'hidden value' });
const secret = (name) => ({ name, type: 'secret_text', text: 'hidden value' });
const kv = (name, id) => ({ name, type: 'kv_namespace', namespace_id: id });

describe('a script of provider 5', () => {
  const script = (bindings, more) => ({
    account_id: 'a',
    script_name: 's',
    main_module: 'w.js',
    content: READS,
    bindings,
    ...more,
  });
  const change = (before, after, more, rest) => [
    { address: 'cloudflare_workers_script.w', before: script(before), after: script(after, more), ...rest },
  ];
  const LOST = ['removed: A', 'undefined: A'];

  test.each([
    ['removed', change([text('A')], []), LOST],
    [
      'set in the dashboard',
      change([text('A')], null, {}, { state: script([]) }),
      ['unmanaged-dropped: A', 'undefined: A'],
    ],
    ['imported', change([text('A')], [], {}, { importing: { id: 'a/s' } }), ['unmanaged-dropped: A', 'undefined: A']],
    ['reordered', change([text('A'), kv('B', '1')], [kv('B', '1'), text('A')]), []],
    ['a secret, which the upload keeps', change([secret('A')], []), []],
    ['a secret of a script that is replaced', change([secret('A')], [], {}, { actions: ['delete', 'create'] }), LOST],
    ['left behind by a forgetting replacement', change([text('A')], [], {}, { actions: ['create', 'forget'] }), []],
    ['kept by its type', change([text('A')], [], { keep_bindings: ['plain_text'] }), []],
    ['not kept by another type or its name', change([text('A')], [], { keep_bindings: ['json', 'A'] }), LOST],
    ['perhaps kept', change([text('A')], [], {}, { after_unknown: { keep_bindings: true } }), []],
    [
      'inherited',
      change(
        [secret('A'), kv('B', '1')],
        [
          { name: 'A', type: 'inherit' },
          { name: 'B', type: 'inherit' },
        ],
      ),
      [],
    ],
    [
      'inherited under a new name',
      change([text('A')], [{ name: 'B', type: 'inherit', old_name: 'A' }]),
      ['undefined: A'],
    ],
    ['in an unknown list', change([text('A')], undefined, {}, { after_unknown: { bindings: true }, written: [] }), []],
    [
      'perhaps the one with an unknown name',
      change([text('A')], [{ type: 'plain_text' }], {}, { after_unknown: { bindings: [{ name: true }] } }),
      [],
    ],
    [
      'beside an unknown value',
      change([text('A')], [{ name: 'B', type: 'plain_text' }], {}, { after_unknown: { bindings: [{ text: true }] } }),
      LOST,
    ],
    ['downgraded', change([secret('A')], [text('A')]), ['secret-downgraded: A']],
    [
      'downgraded from the store',
      change([{ name: 'A', type: 'secrets_store_secret' }], [{ name: 'A', type: 'json' }]),
      ['secret-downgraded: A'],
    ],
    ['of another kind', change([text('A')], [kv('A', '1')]), ['retargeted: A']],
    ['pointed elsewhere', change([kv('A', '1')], [kv('A', '2')]), ['retargeted: A']],
    [
      'pointed at an unknown id',
      change([kv('A', '1')], [kv('A')], {}, { after_unknown: { bindings: [{ namespace_id: true }] } }),
      [],
    ],
    ['given other text', change([text('A')], [{ ...text('A'), text: 'other' }]), []],
    [
      'given an entrypoint',
      change(
        [{ name: 'A', type: 'service', service: 's' }],
        [{ name: 'A', type: 'service', service: 's', entrypoint: 'Admin' }],
      ),
      ['retargeted: A'],
    ],
    [
      'without its default environment',
      change(
        [{ name: 'A', type: 'service', service: 's', environment: 'production' }],
        [{ name: 'A', type: 'service', service: 's' }],
      ),
      [],
    ],
    [
      'with its id in the other field',
      change([{ name: 'A', type: 'd1', id: '1' }], [{ name: 'A', type: 'd1', database_id: '1' }]),
      [],
    ],
    ['named like a prototype', change([text('__proto__')], []), ['removed: __proto__']],
  ])('with a binding that is %s', async (_, resources, expected) => {
    expect(await verdicts(resources)).toEqual(expected);
  });

  const digest = createHash('sha256').update(READS).digest('hex');
  const fromFile = change([text('A')], [], { content: null, content_file: 'dist/w.js', content_sha256: digest });

  test.each([
    ['as planned', READS],
    ['with a byte order mark and CRLF', `\ufeff${READS.replace('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${READS}`, 'utf16le')],
  ])('is read from its content_file %s', async (_, content) => {
    const findings = await memberFindings(fromFile, { files: { 'dist/w.js': content } });
    expect(findings[1].message).toBe(
      'The script still reads A (dist/w.js), which this apply unbinds. It will get undefined.',
    );
    expect(findings[1].related).toMatchObject([{ label: 'reads A', file: 'dist/w.js', line: 1 }]);
  });

  test.each([
    ['is not in the checkout', fromFile, {}],
    ['has changed since the plan', fromFile, { 'dist/w.js': `${READS};` }],
    ['does not parse', change([text('A')], [], { content: 'env.A +' }), {}],
    [
      'unknown until the apply',
      change([text('A')], [], { content: undefined }, { after_unknown: { content: true } }),
      {},
    ],
  ])('says so, and raises no alarm, when it %s', async (reason, resources, files) => {
    const notes = [];
    expect(await verdicts(resources, { files, notes })).toEqual(['removed: A']);
    expect(notes).toEqual([expect.stringContaining(reason)]);
  });
});

describe('a script of provider 4', () => {
  const address = 'cloudflare_workers_script.w';
  const script = (blocks) => ({ account_id: 'a', name: 's', module: true, content: READS, ...blocks });
  const plain = script({ plain_text_binding: [text('A')] });
  const own = { account_id: 'a', script_name: 's', name: 'A', secret_text: 'hidden value' };

  test.each([
    [
      'becomes a secret resource',
      [
        { address, before: plain, after: script() },
        { address: 'cloudflare_workers_secret.a', after: own },
      ],
      [],
    ],
    [
      'becomes a secret of another script',
      [
        { address, before: plain, after: script() },
        { address: 'cloudflare_worker_secret.a', after: { ...own, script_name: 't' } },
      ],
      ['removed: A', 'undefined: A'],
    ],
    [
      'goes with its secret resource',
      [
        { address, before: script(), after: script() },
        { address: 'cloudflare_workers_secret.a', before: own },
      ],
      ['undefined: A'],
    ],
    [
      'comes from a secret resource that is replaced',
      [
        { address, before: script(), after: script() },
        { address: 'cloudflare_workers_secret.a', before: own, after: own, actions: ['delete', 'create'] },
      ],
      [],
    ],
    [
      'goes from a secret resource to plain text',
      [
        { address, before: script(), after: plain },
        { address: 'cloudflare_workers_secret.a', before: own },
      ],
      ['secret-downgraded: A'],
    ],
    [
      'moves to another kind of block',
      [{ address, before: plain, after: script({ queue_binding: [{ binding: 'A', queue: 'q' }] }) }],
      ['retargeted: A'],
    ],
    ['moves to the list of provider 5', [{ address, before: plain, after: script({ bindings: [text('A')] }) }], []],
    ['goes with the whole script', [{ address, before: plain }], []],
  ])('with a binding that %s', async (_, resources, expected) => {
    expect(await verdicts(resources)).toEqual(expected);
  });
});

describe('a version', () => {
  const modules = [
    { name: 'a.wasm', content_type: 'application/wasm', content_base64: btoa('\0asm A') },
    { name: 'w.js', content_type: 'application/javascript+module', content_base64: btoa(READS) },
  ];
  const replace = (before, after) => [
    {
      address: 'cloudflare_worker_version.v',
      actions: ['create', 'delete'],
      before: { modules, bindings: before },
      after: { modules, bindings: after },
    },
  ];

  test.each([
    ['loses a variable', replace([text('A')], []), ['removed: A', 'undefined: A']],
    ['may lose a secret', replace([secret('A')], []), ['removed: A']],
    ['inherits', replace([text('A')], [{ name: 'A', type: 'inherit' }]), []],
  ])('%s', async (_, resources, expected) => {
    const notes = [];
    expect(await verdicts(resources, { notes })).toEqual(expected);
    expect(notes).toEqual([]);
  });
});

describe('a Pages project', () => {
  const v4 = (production, preview = {}) => ({ deployment_configs: [{ production: [production], preview: [preview] }] });
  const v5 = (production) => ({ deployment_configs: { production, preview: null } });

  test.each([
    [
      'moves a variable to preview',
      v4({ environment_variables: { A: 'x' } }),
      v4({}, { environment_variables: { A: 'x' } }),
      ['removed: A'],
    ],
    [
      'downgrades in provider 4',
      v4({ secrets: { A: 'x' } }),
      v4({ environment_variables: { A: 'x' } }),
      ['secret-downgraded: A'],
    ],
    [
      'swaps a namespace in provider 4',
      v4({ kv_namespaces: { A: '1' } }),
      v4({ kv_namespaces: { A: '2' } }),
      ['retargeted: A'],
    ],
    [
      'edits text in provider 4',
      v4({ environment_variables: { A: 'x' } }),
      v4({ environment_variables: { A: 'y' } }),
      [],
    ],
    [
      'downgrades in provider 5',
      v5({ env_vars: { A: secret() } }),
      v5({ env_vars: { A: text() } }),
      ['secret-downgraded: A'],
    ],
    [
      'swaps a bucket in provider 5',
      v5({ r2_buckets: { A: { name: '1' } } }),
      v5({ r2_buckets: { A: { name: '2' } } }),
      ['retargeted: A'],
    ],
    ['sets a variable to null', v5({ env_vars: { A: text() } }), v5({ env_vars: { A: null } }), ['removed: A']],
  ])('%s', async (_, before, after, expected) => {
    expect(await verdicts([{ address: 'cloudflare_pages_project.p', before, after }])).toEqual(expected);
  });
});
