import path from 'node:path';
import type { Json } from '../../base/json.js';
import { HclSyntaxError } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import type { Checkout } from '../../plan/model.js';
import { evaluateConstant } from '../evaluate/constant.js';
import { opaque } from '../values/derive.js';
import { fromJson } from '../values/json.js';
import { isMapping, type Value } from '../values/value.js';

/** What the variable files that Terraform loads unasked assign. One that does not parse may have assigned anything. */
export function automaticVariables(checkout: Checkout, folder: string): (name: string) => Value | undefined {
  const names = (checkout.list(folder) ?? []).map(({ name }) => name);
  const inOrder = [/^terraform\.tfvars(\.json)?$/, /\.auto\.tfvars(\.json)?$/].flatMap((pattern) =>
    names.filter((name) => pattern.test(name)),
  );
  const values = new Map<string, Value>();
  for (const name of inOrder) {
    const assigned = assignmentsIn(checkout.readText(path.join(folder, name)) ?? '', name.endsWith('.json'));
    if (!assigned) return () => opaque([], { reason: `${name} does not parse`, location: undefined });
    for (const [variable, value] of assigned) values.set(variable, value);
  }
  return (name) => values.get(name);
}

/** Undefined for a variable file that does not parse. */
export function assignmentsIn(text: string, isJson: boolean): ReadonlyMap<string, Value> | undefined {
  try {
    if (!isJson)
      return new Map(parseNative(text).body.attributes.map(({ name, value }) => [name, evaluateConstant(value)]));
    const document = fromJson(JSON.parse(text) as Json);
    return isMapping(document) ? document.entries : undefined;
  } catch (error) {
    if (error instanceof HclSyntaxError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
