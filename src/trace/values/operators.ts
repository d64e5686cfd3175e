import type { BinaryOperator } from '../../hcl/ast.js';
import { equals } from './compare.js';
import { convert, toBool, toNumber } from './convert.js';
import { deepTrail, observing, withMarks } from './derive.js';
import { eitherOf } from './either.js';
import { calculate, tooClose, tooPrecise } from './numbers.js';
import { joinTrails, NO_MARKS, type Marks, type Trail } from './trail.js';
import { typeOf, unify } from './unify.js';
import {
  attempt,
  bool,
  EvaluationError,
  fail,
  number,
  unknown,
  type NumberValue,
  type UnknownValue,
  type Value,
} from './value.js';

export { eitherOf } from './either.js';

type Numeric = NumberValue | UnknownValue;

/** The outcome of a test. Doubts about the operands matter only where they leave it open. */
export function verdict(outcome: boolean | undefined, operands: readonly Value[]): Value {
  const trail = observing(operands);
  if (outcome === undefined) return unknown(trail);
  return bool(outcome, trail.doubts.length === 0 ? trail : { ...trail, doubts: [] });
}

/** What is computed is no copy of its operands, but it may give a secret one away. */
export function computedFrom(operands: readonly Value[]): Trail {
  const trail = joinTrails(operands.map(deepTrail));
  return trail.origins.length === 0 ? trail : { ...trail, origins: [] };
}

export function applyUnary(operator: '-' | '!', operand: Value): Value {
  if (operator === '!') {
    const truth = toBool(operand);
    return verdict(truth.kind === 'bool' ? !truth.value : undefined, [truth]);
  }
  const amount = toNumber(operand);
  const trail = computedFrom([amount]);
  return amount.kind === 'unknown'
    ? unknown(trail)
    : { ...number(-amount.value, trail), approximate: amount.approximate };
}

export function applyBinary(operator: BinaryOperator, left: Value, right: Value): Value {
  switch (operator) {
    case '==':
    case '!=': {
      const equal = equals(left, right);
      return verdict(equal === undefined ? undefined : equal === (operator === '=='), [left, right]);
    }
    case '&&':
    case '||':
      return connect(operator === '||', left, right);
    case '<':
    case '>=':
      return compare(toNumber(left), toNumber(right), operator === '<');
    case '>':
    case '<=':
      return compare(toNumber(right), toNumber(left), operator === '>');
    default:
      return arithmetic(operator, toNumber(left), toNumber(right));
  }
}

/** `decisive` is the truth value that settles the result by itself. */
function connect(decisive: boolean, left: Value, right: Value): Value {
  const operands = [left, right].map((operand) =>
    operand.kind === 'null' ? bool(false, operand.trail) : toBool(operand),
  );
  if (operands.some((operand) => operand.kind === 'bool' && operand.value === decisive))
    return verdict(decisive, operands);
  if (operands.some((operand) => operand.kind === 'unknown')) return verdict(undefined, operands);
  return left.kind === 'null' || right.kind === 'null' ? fail('an operand is null') : verdict(!decisive, operands);
}

/** Whether `a < b` comes out as `expected`. */
function compare(a: Numeric, b: Numeric, expected: boolean): Value {
  let less: boolean | undefined;
  if (a.kind === 'number' && b.kind === 'number') {
    if (tooClose(a, b)) return tooPrecise([verdict(undefined, [a, b])]);
    less = a.value < b.value;
  } else if (a.kind === 'number' && b.kind === 'unknown' && b.present && a.value < 1) less = true;
  else if (a.kind === 'unknown' && b.kind === 'number' && a.present && b.value <= 1) less = false;
  return verdict(less === undefined ? undefined : less === expected, [a, b]);
}

function arithmetic(operator: '+' | '-' | '*' | '/' | '%', a: Numeric, b: Numeric): Value {
  const trail = computedFrom([a, b]);
  if (a.kind === 'unknown' || b.kind === 'unknown') return unknown(trail);
  if (operator === '/' && a.value === 0 && b.value === 0) fail('zero cannot be divided by zero');
  return calculate(operator, a, b, trail);
}

/** The conditional. Both branches are evaluated, because the one not taken still lends its type and its mark. */
export function choose(condition: Value, whenTrue: () => Value, whenFalse: () => Value): Value {
  const test = toBool(condition);
  if (test.kind === 'unknown') return eitherBranch(test, attempt(whenTrue), attempt(whenFalse));
  const taken = test.value ? whenTrue() : whenFalse();
  const other = attempt(test.value ? whenFalse : whenTrue);
  const result = withMarks(taken, lent(test.trail.marks, test.trail.marks.hazards));
  if (other instanceof EvaluationError) return result;
  return withMarks(withMarks(inCommonType(taken, other), result.trail.marks), lent(other.trail.marks, []));
}

/** Releases before 1.10 take no mark from the condition or from the other branch. */
function lent({ sensitive }: Marks, hazards: Marks['hazards']): Marks {
  return sensitive || hazards.length > 0 ? { sensitive, sensitiveOnOldReleases: false, hazards } : NO_MARKS;
}

function inCommonType(taken: Value, other: Value): Value {
  if (taken.kind === 'unknown' || other.kind === 'unknown' || (other.kind === 'null' && !other.type)) return taken;
  const type = typeOf(taken);
  const common = unify([type, typeOf(other)]) ?? fail('the two results of the conditional have no type in common');
  return common === type ? taken : convert(taken, common);
}

function eitherBranch(test: UnknownValue, a: Value | EvaluationError, b: Value | EvaluationError): Value {
  if (a instanceof EvaluationError) {
    if (b instanceof EvaluationError) throw a;
    return eitherBranch(test, b, a);
  }
  // A `try` around the conditional may yet give something else.
  if (b instanceof EvaluationError) return eitherOf([a, unknown()], test.trail);
  return eitherOf([inCommonType(a, b), inCommonType(b, a)], test.trail);
}
