import { kept } from '../../base/collections.js';
import type { Expression, GetAttribute, Index, ObjectConstructor, Tuple } from '../../hcl/ast.js';
import { getAttribute, getIndex } from '../values/access.js';
import { concatenate } from '../values/concatenate.js';
import { toText } from '../values/convert.js';
import { embedding, opaque, withMarks } from '../values/derive.js';
import { withIdEntries } from '../values/id-maps.js';
import { applyBinary, applyUnary, choose } from '../values/operators.js';
import { surelyHas, withSketch } from '../values/sketches.js';
import { joinMarks, NO_MARKS } from '../values/trail.js';
import {
  attempt as attemptTo,
  bool,
  EvaluationError,
  mapping,
  NULL,
  number,
  sequence,
  string,
  unknown,
  type SketchEntry,
  type Value,
} from '../values/value.js';
import { evaluateCall } from './calls.js';
import { withHazards } from './hazards.js';
import { evaluateFor, evaluateSplat, evaluateTemplateJoin, withRow } from './loops.js';
import { OutOfSteps } from './meter.js';
import { boundValue, CONDITION, doubtAt, SPLAT_ITEM, type Scope } from './scope.js';
import { shared } from './sharing.js';

const DEEPEST_EVALUATION = 600;
const TWO_PART_ROOTS = new Set(['data', 'ephemeral', 'resource']);

/** For a whole argument: what fails here, although Terraform planned it, becomes a doubt with its line. */
export function evaluateOrDoubt(expression: Expression, scope: Scope, finish?: (value: Value) => Value): Value {
  const { meter } = scope.environment;
  const { risks, guards } = meter;
  meter.guards = 0;
  try {
    return meter.charging(expression, () => {
      const value = evaluate(expression, scope);
      return finish ? finish(value) : value;
    });
  } catch (error) {
    if (error instanceof OutOfSteps) {
      const reason = 'an expression takes too many steps to evaluate for every instance';
      return opaque(
        [],
        kept(meter.doubts, expression, () => doubtAt(scope, expression, reason)),
      );
    }
    if (!(error instanceof EvaluationError)) throw error;
    return opaque([], doubtAt(scope, expression, `an expression could not be evaluated (${error.message})`));
  } finally {
    meter.risks = risks;
    meter.guards = guards;
  }
}

/** Throws `EvaluationError` where Terraform would fail. */
export function evaluate(expression: Expression, scope: Scope): Value {
  const { meter } = scope.environment;
  if (meter.depth >= DEEPEST_EVALUATION) {
    return opaque([], doubtAt(scope, expression, `expressions nest more than ${DEEPEST_EVALUATION} deep`));
  }
  meter.spend(1);
  meter.depth++;
  try {
    return evaluateNode(expression, scope);
  } finally {
    meter.depth--;
  }
}

function evaluateNode(expression: Expression, scope: Scope): Value {
  switch (expression.kind) {
    case 'literal': {
      const { value, digits } = expression;
      if (digits !== undefined) return opaque([], doubtAt(scope, expression, 'a number has too many digits'));
      if (typeof value === 'string') return string(value);
      return value === null ? NULL : typeof value === 'number' ? number(value) : bool(value);
    }
    case 'variable':
      return bound(scope, expression.name);
    case 'splat-item':
      return bound(scope, SPLAT_ITEM);
    case 'attribute':
      return scope.environment.watch(expression, evaluateAttribute(expression, scope), scope);
    case 'index':
      return scope.environment.watch(expression, evaluateIndex(expression, scope), scope);
    case 'splat':
      return shared(expression, scope, evaluateSplat);
    case 'call':
      return shared(expression, scope, evaluateCall);
    case 'unary':
      return applyUnary(expression.operator, evaluate(expression.operand, scope));
    case 'binary':
      return evaluateBinary(expression, scope);
    case 'conditional': {
      const condition = evaluate(expression.condition, scope);
      const open = condition.kind === 'unknown' && scope.environment.intercept?.(CONDITION, [condition]);
      if (open) return open;
      const whenTrue = (): Value => evaluate(expression.whenTrue, scope);
      const whenFalse = (): Value => evaluate(expression.whenFalse, scope);
      return withHazards(choose(condition, whenTrue, whenFalse), 'condition', [condition], expression, scope);
    }
    case 'tuple':
      return shared(expression, scope, evaluateTuple);
    case 'object':
      return shared(expression, scope, evaluateObject);
    case 'for':
      return shared(expression, scope, evaluateFor);
    case 'template':
      return joinText(
        expression.parts.map((part) => evaluate(part, scope)),
        scope,
      );
    case 'template-join':
      return evaluateTemplateJoin(expression, scope);
  }
}

export function joinText(parts: readonly Value[], scope: Scope): Value {
  let steps = 0;
  for (const part of parts) {
    if (part.kind === 'string') steps += part.value.length / 100;
    if (part.kind === 'string' || part.kind === 'unknown') steps += part.parts?.length ?? 0;
  }
  scope.environment.meter.spend(steps);
  return concatenate(parts);
}

function bound(scope: Scope, name: string): Value {
  const value = boundValue(scope, name);
  if (!value) throw new EvaluationError(`${name} is not defined here`);
  return value;
}

function freeName(expression: Expression, scope: Scope): string | undefined {
  return expression.kind === 'variable' && !boundValue(scope, expression.name) ? expression.name : undefined;
}

function evaluateAttribute({ source, name }: GetAttribute, scope: Scope): Value {
  const root = freeName(source, scope);
  if (root !== undefined) return scope.environment.lookUp(root, name);
  if (source.kind === 'attribute') {
    const mode = freeName(source.source, scope);
    if (mode !== undefined && TWO_PART_ROOTS.has(mode)) {
      return scope.environment.lookUp(mode === 'resource' ? source.name : `${mode}.${source.name}`, name);
    }
  }
  const holder = evaluate(source, scope);
  if (holder.kind === 'unknown' && !surelyHas(holder, string(name))) scope.environment.meter.risks++;
  return getAttribute(holder, name);
}

function evaluateIndex(expression: Index, scope: Scope): Value {
  const holder = evaluate(expression.source, scope);
  const key = evaluate(expression.key, scope);
  if ((holder.kind === 'unknown' || key.kind === 'unknown') && !surelyHas(holder, key)) scope.environment.meter.risks++;
  const item = getIndex(holder, key);
  return key.trail.marks === NO_MARKS ? item : withHazards(item, 'index', [holder, key], expression, scope);
}

function evaluateBinary(expression: Extract<Expression, { kind: 'binary' }>, scope: Scope): Value {
  const { operator } = expression;
  if (operator !== '&&' && operator !== '||') {
    return applyBinary(operator, evaluate(expression.left, scope), evaluate(expression.right, scope));
  }
  // Since Terraform 1.12, an operand that settles the result excuses an error in the other.
  const left = attempt(expression.left, scope);
  const right = attempt(expression.right, scope);
  if (!(left instanceof EvaluationError) && !(right instanceof EvaluationError)) {
    return applyBinary(operator, left, right);
  }
  const [failed, other] = left instanceof EvaluationError ? [left, right] : [right as EvaluationError, left];
  if (other instanceof EvaluationError) throw failed;
  if (other.kind === 'unknown') scope.environment.meter.risks++;
  else if (other.kind !== 'bool' || other.value !== (operator === '||')) throw failed;
  return applyBinary(operator, other, other);
}

export function attempt(expression: Expression, scope: Scope): Value | EvaluationError {
  return attemptTo(() => evaluate(expression, scope));
}

function evaluateTuple(expression: Tuple, scope: Scope): Value {
  const file = scope.file?.path;
  const items = expression.items.map((item) => {
    const value = evaluate(item, scope);
    // A collection that is only referred to stays the same object, so that what is remembered of it still applies.
    const isShared = (item.kind === 'attribute' || item.kind === 'variable') && !('value' in value);
    return file === undefined || isShared ? value : withRow(value, value.row ?? { file, line: item.range.line });
  });
  return scope.environment.meter.weigh(sequence('tuple', items));
}

function evaluateObject(expression: ObjectConstructor, scope: Scope): Value {
  const entries = new Map<string, Value>();
  const unknownKeys: Value[] = [];
  const theirItems: Value[] = [];
  const sketch: SketchEntry[] = [];
  let marks = NO_MARKS;
  for (const entry of expression.entries) {
    const written = toText(evaluate(entry.key, scope));
    const key = withHazards(written, 'object-key', [written], entry.key, scope);
    const value = evaluate(entry.value, scope);
    marks = joinMarks(marks, key.trail.marks);
    sketch.push({ key, item: value, sure: true });
    if (key.kind === 'string') {
      entries.set(key.value, value);
    } else {
      unknownKeys.push(key);
      theirItems.push(value);
    }
  }
  if (unknownKeys.length > 0) {
    const map = unknown(embedding([...entries.values(), opaque(unknownKeys), ...theirItems]));
    const byId = entries.size === 0 ? withIdEntries(map, unknownKeys, theirItems) : map;
    return withMarks(byId.idEntries ? byId : withSketch(map, sketch), marks);
  }
  return scope.environment.meter.weigh(withMarks(mapping('object', entries), marks));
}
