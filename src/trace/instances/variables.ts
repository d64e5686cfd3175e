import { isDeepStrictEqual } from 'node:util';
import { evaluateArgument } from '../evaluate/body.js';
import { evaluateConstant } from '../evaluate/constant.js';
import type { Scope } from '../evaluate/scope.js';
import { locationOf, type Argument, type VariableConfig } from '../source/config.js';
import { typeConstraint } from '../source/type-constraint.js';
import { convert } from '../values/convert.js';
import { opaque, withMarks } from '../values/derive.js';
import { fromJson, toJson } from '../values/json.js';
import { EvaluationError, unknown, type Value } from '../values/value.js';
import type { World } from './world.js';

/** What the plan records for a root variable. */
export function rootValue({ plan, variableFiles }: World, name: string, config: VariableConfig): Value {
  const { variables } = plan.json;
  const recorded = variables && Object.hasOwn(variables, name) ? variables[name]?.value : undefined;
  // An ephemeral variable's value is not recorded.
  if (recorded === undefined) return unknown();
  if (typeof recorded !== 'object' || !config.file) return fromJson(recorded);
  // The same value, where it is written, knows the lines of its rows.
  for (const written of [...(variableFiles().get(name) ?? []), config.default]) {
    const value = written && evaluateConstant(written.expression, written.file);
    if (value && isDeepStrictEqual(toJson(value), recorded)) return value;
  }
  return fromJson(recorded);
}

/** Applies a variable's default, `nullable` and type to what it is given. */
export function settleVariable(name: string, config: VariableConfig, given: Value | undefined, scope: Scope): Value {
  let value = given;
  if (config.default && (!value || (value.kind === 'null' && !config.nullable))) {
    const fallback = evaluateArgument(config.default, scope);
    value = value ? withMarks(fallback, value.trail.marks) : fallback;
  }
  if (!value) return opaque([], { reason: `var.${name} is given no value`, location: locationOf(config) });
  return withType(value, config.type, `var.${name}`);
}

export function withType(value: Value, type: Argument | undefined, name: string): Value {
  try {
    return type ? convert(value, typeConstraint(type.expression)) : value;
  } catch (error) {
    if (!(error instanceof EvaluationError)) throw error;
    return opaque([value], { reason: `the value of ${name} does not fit its type`, location: locationOf(type) });
  }
}
