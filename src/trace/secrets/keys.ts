import { parseAddress } from '../../base/address.js';
import { once } from '../../base/collections.js';
import type { Trace } from '../model.js';
import { forEachLeaf } from '../values/derive.js';
import type { SecretStep } from '../values/trail.js';
import type { Value } from '../values/value.js';
import { isCommonplace, matchOf } from './by-value.js';
import { createSearch } from './search.js';

/** A string key in an address, of a module or of the resource. */
interface Keyed {
  readonly key: string;
  /** The block that is repeated, without keys. */
  readonly block: string;
  /** Whether the configuration still gives this key. */
  readonly stays: boolean;
}

const LIST_SEPARATOR = /^[,;|\r\n]?$/;
const WORD_SIGN = /[\w.-]/;
const AFTER_FIELD_NAME = /^("\s*:|\s*=|:\s)/;

/**
 * The instance keys that are cut from a secret, and so are not found by searching for it. A key that the apply takes away
 * may be cut from the secret's former value, which no plan holds. A key without a step is only not ruled out.
 */
export const secretKeys = once((trace: Trace): ReadonlyMap<string, SecretStep | undefined> => {
  const found = new Map<string, SecretStep | undefined>();
  if (trace.secretSources().length === 0) return found;
  const keyed = keysOf(trace);
  if (keyed.length === 0) return found;
  const gone = new Set(keyed.flatMap(({ key, stays }) => (stays ? [] : key)));

  const search = createSearch(keyed.map(({ key }) => key));
  for (const [text, step] of secretTexts(trace.secretSources().map(({ value }) => value))) {
    for (const { secret: key, start, end } of search(text)) {
      const around = [text.charAt(start - 1), text.charAt(end)];
      if (key === text || isCommonplace(key) || AFTER_FIELD_NAME.test(text.slice(end, end + 8))) continue;
      if (around.every((sign) => LIST_SEPARATOR.test(sign))) found.set(key, matchOf(step));
      else if (gone.has(key) && !around.some((sign) => WORD_SIGN.test(sign))) found.set(key, found.get(key));
    }
  }

  const unmarked = secretTexts(trace.unmarkedSecrets());
  const blocks = new Map<string, SecretStep | undefined>();
  for (const { key, block, stays } of keyed) {
    if (found.has(key) && unmarked.has(key)) found.set(key, unmarked.get(key));
    if (stays) blocks.set(block, blocks.get(block) ?? unmarked.get(key) ?? found.get(key));
  }
  for (const { key, block, stays } of keyed) {
    const step = blocks.get(block);
    if (!stays && (step ?? (!blocks.has(block) && readsEmptiedSecret(trace, block))))
      found.set(key, found.get(key) ?? step);
  }
  return found;
});

/** Each string key of an address, with the block that it is a key of. */
export function keysIn(address: string): { key: string; block: string }[] {
  const parsed = address.includes('["') ? parseAddress(address) : undefined;
  if (!parsed) return [];
  const { modules, mode, type, name, key } = parsed;
  const steps = modules.map((module) => ({ name: `module.${module.name}`, key: module.key }));
  steps.push({ name: `${mode === 'data' ? 'data.' : ''}${type}.${name}`, key });
  let block = '';
  return steps.flatMap((step) => {
    block += (block && '.') + step.name;
    return typeof step.key === 'string' ? { key: step.key, block } : [];
  });
}

function keysOf({ plan }: Trace): Keyed[] {
  const keyed = new Map<string, Keyed>();
  const add = (address: string, stays: boolean): void => {
    for (const { key, block } of keysIn(address)) {
      const name = `${block}\0${key}`;
      if (!keyed.get(name)?.stays) keyed.set(name, { key, block, stays });
    }
  };
  // A key's block matters only for what it says about the keys that go.
  const losesKeys = plan.resources.some(({ after, previousAddress }) => !after || previousAddress !== undefined);
  for (const { address, moduleAddress, index, previousAddress, after } of plan.resources) {
    if (losesKeys || moduleAddress.includes('["')) add(address, after !== undefined);
    else if (typeof index === 'string' && !keyed.has(index)) keyed.set(index, { key: index, block: '', stays: true });
    if (previousAddress !== undefined) add(previousAddress, false);
  }
  return [...keyed.values()];
}

function secretTexts(values: readonly Value[]): Map<string, SecretStep> {
  const texts = new Map<string, SecretStep>();
  for (const value of values) {
    forEachLeaf(value, (leaf) => {
      const [step] = leaf.trail.secrets;
      if (step && leaf.kind === 'string') texts.set(leaf.value, step);
    });
  }
  return texts;
}

/** With no instance left there is no key to judge by, only what `for_each` reads. */
function readsEmptiedSecret(trace: Trace, block: string): boolean {
  const emptied = emptiedVariables(trace);
  const read = emptied.size > 0 ? (trace.block(block)?.repeatedOver ?? []) : [];
  return read.some((reference) => emptied.has(reference) || reference.startsWith('local.'));
}

const emptiedVariables = once((trace: Trace): ReadonlySet<string> => {
  if (![...trace.files.values()].some(({ text }) => text.includes('nonsensitive'))) return new Set();
  const isEmpty = (value: Value): boolean =>
    value.kind === 'string' ? value.value === '' : 'items' in value && value.items.length === 0;
  return new Set(
    trace.secretSources().flatMap(({ name, value }) => (name.startsWith('var.') && isEmpty(value) ? name : [])),
  );
});
