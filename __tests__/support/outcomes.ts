// What an expression gives, in one form for Terraform and for the trace:
// a JSON primitive, { list | set | tuple: [...] }, { map | object: {...} }, { sensitive: ... } or { error: true }.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { deepTrail } from '../../src/trace/values/derive.js';
import { attempt, EvaluationError, isMapping, isSequence } from '../../src/trace/values/value.js';
import { evaluateStandalone } from './evaluate.js';
import { FIXTURES } from './paths.js';
import { attributeOf, objectOf, secret } from './values.js';

export const FUNCTION_FIXTURES = path.join(FIXTURES, 'functions');
export const FAILS = { error: true };

// The locals of main.tf there.
const ATTRIBUTES = { a: 'id-mmm', b: 'id-zzz', c: 'id-ccc', blank: '', filled: '10.9.8.7' };
const SECRET = 'hunter2';

export function readCalls() {
  return fs
    .readFileSync(path.join(FUNCTION_FIXTURES, 'calls.txt'), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => ({
      expression: line.replace(/^(~|tofu:)/, ''),
      mayStayOpen: line.startsWith('~'),
      binary: line.startsWith('tofu:') ? 'tofu' : 'terraform',
    }));
}

function trace(expression, known) {
  const attributes = Object.entries(ATTRIBUTES).map(([name, text]) => [
    name,
    attributeOf(name, text.startsWith('id-') ? 'id' : 'address', known ? text : undefined),
  ]);
  const local = objectOf({ ...Object.fromEntries(attributes), secret: secret('secret', known ? SECRET : undefined) });
  return attempt(() => evaluateStandalone(expression, { local }, FUNCTION_FIXTURES));
}

/** An unknown value has the outcome `undefined`. */
export function outcomeOf(value, marked = false) {
  if (value instanceof EvaluationError) return FAILS;
  if (value.kind === 'unknown') return undefined;
  if (value.trail.marks.sensitive && !marked) return { sensitive: outcomeOf(value, true) };
  if (isSequence(value)) return { [value.kind]: value.items.map((item) => outcomeOf(item, marked)) };
  if (!isMapping(value)) return value.kind === 'null' ? null : value.kind === 'number' ? value.value + 0 : value.value;
  return { [value.kind]: Object.fromEntries([...value.entries].map(([key, item]) => [key, outcomeOf(item, marked)])) };
}

/** With every local known, as in a plan over existing infrastructure. */
function tracedOutcome(expression) {
  const value = trace(expression, true);
  const open = !(value instanceof EvaluationError) && isOpen(value);
  return { outcome: outcomeOf(value), open };
}

function isOpen(value) {
  if (isSequence(value)) return value.items.some(isOpen);
  return isMapping(value)
    ? [...value.entries.values()].some(isOpen)
    : value.kind === 'unknown' || value.approximate === true;
}

function contentOf(outcome) {
  if (outcome === null || typeof outcome !== 'object') return outcome;
  const [[kind, inner]] = Object.entries(outcome);
  if (kind === 'sensitive') return contentOf(inner);
  if (Array.isArray(inner)) return inner.map(contentOf);
  return new Map(Object.entries(inner).map(([key, item]) => [key, contentOf(item)]));
}

function textOf(content) {
  if (content instanceof Map) return textOf([...content.values()]);
  return Array.isArray(content) ? content.map(textOf).join(' ') : String(content);
}

/**
 * What the trace claims of an expression and the real outcome disproves. With `known` false the locals are unknown,
 * as on a first plan, and the outcome is what the apply would give.
 */
function falseClaims(expression, outcome, known) {
  const value = trace(expression, known);
  if (outcome?.error) return [];
  if (value instanceof EvaluationError) return [`fails: ${value.message}`];
  // A known string that becomes a key loses its origin and secret by design.
  const keysCount = !known || !/zipmap|=>|\{ \(|transpose/.test(expression);
  return disprove(value, contentOf(outcome)).filter((claim) => keysCount || !claim.startsWith('loses'));
}

function disprove(value, real) {
  if (isMapping(value)) {
    const same =
      real instanceof Map &&
      real.size === value.entries.size &&
      [...real.keys()].every((key) => value.entries.has(key));
    return same ? [...real].flatMap(([key, item]) => disprove(value.entries.get(key), item)) : ['has other keys'];
  }
  if (isSequence(value)) {
    if (!Array.isArray(real) || (real.length !== value.items.length && !value.mayShrink)) return ['has another length'];
    return value.shuffled
      ? disproveTrail(value, real)
      : real.flatMap((item, index) => disprove(value.items[index], item));
  }
  // An unknown value's type is unknown too, so what stands beside one may not be converted to a string.
  const differs = value.kind !== 'unknown' && !value.approximate && String(value.value ?? null) !== String(real);
  const absent =
    value.present &&
    (real === null || real === '' || typeof real === 'object' || (typeof real === 'number' && real < 1));
  return [
    ...(differs ? [`is not ${textOf(real)}`] : []),
    ...(absent ? ['is not present'] : []),
    ...disproveTrail(value, real),
  ];
}

function disproveTrail(value, real) {
  const { origins, secrets } = deepTrail(value);
  const text = textOf(real).toLowerCase();
  const claims = text.includes(SECRET) && secrets.length === 0 ? ['loses the secret'] : [];
  for (const name of ['a', 'b', 'c']) {
    const origin = origins.find(({ resource }) => resource.name === name);
    const copied = text.includes(ATTRIBUTES[name]);
    if (copied && !origin) claims.push(`loses ${name}`);
    if (origin?.certain && !copied) claims.push(`does not hold ${name}`);
    const isWhole = origin?.certain && origin.whole && origin.path.length === 1 && !isSequence(value);
    if (isWhole && real !== ATTRIBUTES[name]) claims.push(`is not ${name} alone`);
  }
  return claims;
}

/** One line for each way in which the trace differs from the real outcomes. */
export function disagreements(pairs, mayStayOpen = () => false) {
  return pairs.flatMap(([expression, real]) => {
    const { outcome, open } = tracedOutcome(expression);
    const excused = open && mayStayOpen(expression);
    const wrong =
      excused || isDeepStrictEqual(outcome, real)
        ? []
        : [`gives ${JSON.stringify(outcome)}, not ${JSON.stringify(real)}`];
    const claims =
      wrong.length > 0
        ? []
        : [true, false].flatMap((known) =>
            falseClaims(expression, real, known).map((claim) => `${claim} (${known ? 'known' : 'unknown'})`),
          );
    return [...wrong, ...claims].map((line) => `${expression} ${line}`);
  });
}
