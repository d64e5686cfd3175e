import { Environment, type ParseResult } from '@marcbachmann/cel-js';
import type { Json } from '../../base/json.js';
import type { Budget } from './budget.js';
import { fromJson, isList, isMap, type Value } from './values.js';

// The library's own evaluator has no bound on its work, and knows errors but not unknowns. So it gets one operation at a
// time, on values that are known, once the budget has paid for it.

/** The operands of a formula, in order. */
export const OPERANDS = ['a', 'b', 'c', 'd'];

const STEPS_PER_CALL = 20;
const STEPS_PER_ERROR = 200;

const environment = new Environment({ unlistedVariablesAreDyn: true });
const compiled = new Map<string, ParseResult>();

/** The result of a formula such as `a.startsWith(b)`, or undefined. The library's message is dropped: it quotes values. */
export function callLibrary(formula: string, operands: readonly Value[], budget: Budget): Value | undefined {
  pay(formula, operands, budget);
  try {
    const run = compiled.get(formula) ?? environment.parse(formula);
    compiled.set(formula, run);
    const result: unknown = run(Object.fromEntries(operands.map((value, index) => [OPERANDS[index] ?? '', value])));
    return formula === 'a.json()' ? fromJson(result as Json) : (result as Value);
  } catch {
    budget.spend(STEPS_PER_ERROR);
    return undefined;
  }
}

function pay(formula: string, operands: readonly Value[], budget: Budget): void {
  const [first = 0, second = 0] = operands.map(lengthOf);
  budget.spend(STEPS_PER_CALL);
  budget.spendOnText(first + second);
  // Some cost far more than their operands' length at worst, or make a value of every character.
  if (/\.(contains|indexOf|lastIndexOf|split)\(/.test(formula)) budget.spendOnText((first * second) / 16);
  if (/\.(split|json)\(/.test(formula)) budget.spend(first);
  if (/^(int|uint)\(/.test(formula)) budget.spendOnText(first ** 2);
  if (formula.startsWith('duration(')) budget.spendOnText(first ** 3);
  if (/\.get\w+\(b\)/.test(formula)) budget.spend(2000);
  const [list = null] = operands;
  if (isList(list)) {
    budget.spend(list.length);
    budget.spendOnText(list.reduce<number>((sum, item) => sum + lengthOf(item) + second, 0));
  }
}

function lengthOf(value: Value): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length;
  return isMap(value) ? value.size : 0;
}
