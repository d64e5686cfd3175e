import { InputError } from '../../base/errors.js';
import type { Body } from '../../hcl/ast.js';
import type { Trace } from '../model.js';
import { isCommonplace } from './by-value.js';
import { holdingsOf } from './holdings.js';
import { keysIn } from './keys.js';
import { knownSecrets } from './known.js';
import { createSearch } from './search.js';

/** Of an entry such as `{ name = "DB_PASSWORD", value = … }`, which is marked along with its value. */
const VARIABLE_NAME = /\bname"?\s*[=:]\s*"([A-Z][A-Z\d_]*)"/g;

/** What a redactor needs for one plan's part of a report. */
export interface Hidden {
  readonly secrets: readonly string[];
  /** The names that have one of the secrets in them, and stay readable all the same. */
  readonly names: readonly string[];
}

/** `known` are the plan's own secrets. The base adds the values that the pull request replaces. */
export function hiddenIn(trace: Trace, known: readonly string[], base: Trace | undefined): Hidden {
  const former = base && secretsOfBase(base);
  const secrets = former ? [...new Set([...known, ...former])] : known;
  if (secrets.length === 0) return { secrets, names: [] };
  const search = createSearch(secrets);
  const traces = base && former ? [trace, base] : [trace];
  const isSecret = (text: string): boolean => traces.some((one) => (holdingsOf(one).recognise?.(text).length ?? 0) > 0);

  const declared = [...new Set(traces.flatMap(declaredNames))].filter((name) => {
    const [first] = search(name);
    return first !== undefined && !(first.secret === name && isSecret(name));
  });
  // A key is data. It is only a name like any other where what it contains is a plain word, as in "reporting-east".
  const keyed = trace.plan.resources.flatMap(({ address }) => (search(address).length > 0 ? keysIn(address) : []));
  const keys = [...new Set(keyed.map(({ key }) => key))].filter((key) => {
    const found = search(key);
    return found.length > 0 && found.every(({ secret }) => secret !== key && isCommonplace(secret));
  });
  return { secrets, names: [...declared, ...keys] };
}

/** A base that is too much to evaluate gives no causes either, and must not fail the plan. */
function secretsOfBase(base: Trace): string[] | undefined {
  try {
    return knownSecrets(base);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Of blocks, arguments and outputs, also those that only the state still has. */
function declaredNames({ plan, files }: Trace): string[] {
  const names = new Set(plan.outputs.keys());
  for (const { name } of plan.resources) names.add(name);
  for (const moduleAddress of new Set(plan.resources.map((resource) => resource.moduleAddress))) {
    for (const [, call = ''] of moduleAddress.matchAll(/(?:^|\.)module\.([\w-]+)/g)) names.add(call);
  }
  const addBody = ({ attributes, blocks }: Body): void => {
    for (const { name } of attributes) names.add(name);
    for (const { labels, body } of blocks) {
      for (const label of labels) names.add(label);
      addBody(body);
    }
  };
  for (const { syntax, text } of files.values()) {
    addBody(syntax.body);
    for (const [, name = ''] of text.matchAll(VARIABLE_NAME)) names.add(name);
  }
  return [...names];
}
