import { describe, expect, test } from '@jest/globals';
import { bindingReads } from '../../../src/analysis/scripts/reads.js';

const readsOf = (text, isModule = false) => bindingReads(text, isModule, new Set(['KV']));
const handler = (body, parameters = 'request, env') => `export default { async fetch(${parameters}) { ${body} } };`;

describe('a read', () => {
  test.each([
    ['of a global', 'KV.get("a")'],
    ['in a template', 'addEventListener("fetch", () => `${KV}`)'],
    ['in a shorthand property', 'use({ KV })'],
    ['beside a local of the same name', 'function a(KV) { return KV } function b() { return KV }'],
    ['after a block with a local', '{ let KV = 1 } KV.get()'],
    ['through self', 'self.KV.get()'],
    ['through an alias of globalThis', 'const g = globalThis; g["KV"].get()'],
    ['although another function probes', 'function a() { return typeof KV } function b() { KV.get() }'],
    ['after a probe that only logs', 'if (typeof KV === "undefined") log(); KV.get()'],
    ['of a member under typeof', 'typeof KV.get'],
    ['from env', handler('env.KV.get()')],
    ['by a constant key', handler('env[`KV`]')],
    ['by optional chaining', handler('env?.KV?.get()')],
    ['from a renamed env', handler('bindings.KV', 'request, bindings')],
    ['from a destructured parameter', handler('', 'request, { KV: store }')],
    ['from the rest of a destructuring', handler('const { A, ...others } = env; others.KV')],
    ['from an alias', handler('let e; e = env; const { KV } = e')],
    ['from a copy', handler('const all = { ...env, A: 1 }; all.KV')],
    ['in a helper', `function load(key, e) { return e.KV.get(key) } ${handler('load("a", env)')}`],
    ['in a method of an object', `const db = { load(e) { return e.KV } }; ${handler('db.load(env)')}`],
    ['through a context object', `const load = ({ env: e }) => e.KV; ${handler('load({ request, env })')}`],
    [
      'through a field',
      `class S { constructor(e) { this.e = e } load() { return this.e.KV } } ${handler('new S(env)')}`,
    ],
    [
      'in a minified bundle',
      'var a=(t,n)=>n.KV.get(t),o={async fetch(t,e,r){return a(t.url,e)}};export{o as default};',
    ],
    ['in a handler that is given by name', 'const run = (event, e) => e.KV; export default { scheduled: run }'],
    ['behind a wrapper', 'export default instrument({ queue(batch, e) { e.KV } }, options)'],
    ['in a Durable Object', 'export class Room { constructor(state, e) { this.env = e } fetch() { this.env.KV } }'],
    [
      'in an entrypoint',
      'import { WorkerEntrypoint as W } from "cloudflare:workers"; export default class extends W { go = () => this.env.KV }',
    ],
    [
      'in a base class',
      'import { DurableObject } from "cloudflare:workers"; class A extends DurableObject { a() { const { env } = this; env.KV } } export class B extends A {}',
    ],
    ['from the imported env', 'import { env as e } from "cloudflare:workers"; export const store = e.KV'],
    ['from the imported namespace', 'import * as cf from "cloudflare:workers"; cf.env.KV'],
    ['in a Hono route', 'const app = new Hono(); app.get("/", (c) => c.env.KV.get("a")); export default app'],
    ['in an itty-router route', 'const r = Router(); r.get("/", (q, e) => e.KV); export default r'],
    ['in a helper module', 'export function load(env) { return env.KV }'],
  ])('%s counts', (_, text) => {
    expect(readsOf(text)).toMatchObject([{ name: 'KV', line: 1 }]);
  });

  test('has its line, and only a bare name throws', () => {
    expect(readsOf('// KV\r\n\r\nKV.get()')).toEqual([{ name: 'KV', line: 3, isGlobal: true }]);
    expect(readsOf(`\n${handler('env.KV')}`)).toEqual([{ name: 'KV', line: 2, isGlobal: false }]);
  });
});

describe('no read', () => {
  test.each([
    ['a comment', '// KV\n/* env.KV */'],
    ['a string or pattern', 'use("KV", `KV`, /KV/)'],
    ['a key, property or label', 'KV: for (;;) { use({ KV: 1 }.KV); break KV }'],
    ['a longer name', 'KV_OLD.get(); MY_KV.get()'],
    ['a local', 'function a() { return KV; var KV }'],
    ['a declaration at the top', 'var KV = new Map(); function a() { return KV }'],
    ['a caught error', 'try { a() } catch (KV) { use(KV) }'],
    ['a probe', 'use(typeof KV)'],
    ['a guarded use', 'function a() { if (typeof KV === "undefined") return; return () => KV.get() }'],
    ['a use in the branch of a probe', 'if (typeof KV !== "undefined") KV.get()'],
    ['a use under a flag', 'const has = typeof KV !== "undefined"; function a() { return has && KV.get() }'],
    ['a global that the script sets', 'globalThis.KV = new Map(); KV.get()'],
    ['a probe of env', handler('if ("KV" in env) env.KV.get()')],
    ['typeof on env', handler('typeof env.KV')],
    ['a default that the script adds', handler('const all = { KV: new Map(), ...env }; all.KV')],
    ['a global in a module', handler('KV.get()')],
    ['the request', handler('request.KV')],
    ['a shadowed env', handler('[{}].map((env) => env.KV)')],
    ['an env in an exported callback', 'export const all = [{}].map((env) => env.KV)'],
    ['a local object named env', 'const env = { KV: 1 }; export default { fetch() { return env.KV } }'],
    ['a helper that gets another object', `function f(env) { return env.KV } ${handler('f({ KV: 1 })')}`],
    ['the same letter in another function', 'var a=e=>e.KV,o={fetch(t,e){return a(t)}};export{o as default};'],
    ['process.env', handler('process.env.KV')],
    ['an env of another package', 'import { env } from "./settings.js"; env.KV'],
    ['a class with an env of its own', `class S { env = {}; a() { return this.env.KV } } ${handler('new S()')}`],
    ['a name that is computed', handler('const KV = "A"; env[KV]')],
    ['aliases in a circle', 'var a = b, b = a; export default a; // KV'],
  ])('%s', (_, text) => {
    expect(readsOf(text)).toEqual([]);
  });

  test('a global in a script that the resource calls a module', () => {
    expect(readsOf('KV.get()', true)).toEqual([]);
  });
});

test.each([
  ['TypeScript', 'const a: string = KV'],
  ['a cut file', 'function a() { KV.get('],
  ['nesting without end', `${'['.repeat(100_000)}KV${']'.repeat(100_000)}`],
  ['a chain without end', `KV${'.a'.repeat(200_000)}`],
])('%s cannot be analysed', (_, text) => {
  expect(readsOf(text)).toBeUndefined();
});
