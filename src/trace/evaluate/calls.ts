import type { Call, Expression } from '../../hcl/ast.js';
import type { CallContext } from '../functions/context.js';
import { FUNCTIONS } from '../functions/index.js';
import { MENTIONS } from '../source/from-plan-json.js';
import { typeConstraint } from '../source/type-constraint.js';
import { convert } from '../values/convert.js';
import { deepTrail, isWhollyKnown, observing, opaque, withMarks } from '../values/derive.js';
import { byPosition, eitherOf } from '../values/either.js';
import { joinMarks, NO_MARKS, SENSITIVE } from '../values/trail.js';
import { bool, EvaluationError, isMapping, isSequence, unknown, type Value } from '../values/value.js';
import { attempt, evaluate } from './expression.js';
import { withHazards } from './hazards.js';
import { bind, doubtAt, emptyEnvironment, locateIn, type Environment, type Scope } from './scope.js';

export function evaluateCall(call: Call, scope: Scope): Value {
  const { environment } = scope;
  const name = call.name.startsWith('core::') ? call.name.slice('core::'.length) : call.name;
  if (name === MENTIONS) return environment.mentions(call, scope);
  if (!environment.files) throw new EvaluationError('no function can be called here');
  if (name === 'try' && !call.expandsLast) return firstThatWorks(call.arguments, scope);
  if (name === 'can') return whetherItWorks(onlyArgument(call), scope);
  if (name === 'convert') return converted(call, scope);
  if (name === 'sensitive') {
    return withMarks(environment.watch(call, evaluate(onlyArgument(call), scope), scope), SENSITIVE);
  }

  const given = call.arguments.map((argument) => evaluate(argument, scope));
  const last = call.expandsLast ? given.at(-1) : undefined;
  if (last?.kind === 'unknown') return opaque(given);
  const args = last ? [...given.slice(0, -1), ...expanded(last)] : given;

  const implementation = environment.functions?.get(name) ?? FUNCTIONS.get(name);
  const { files } = environment;
  const intercepted = environment.intercept?.(
    name,
    args,
    implementation && ((within = files) => implementation(args, callContext(call, scope, within))),
  );
  if (intercepted) return intercepted;
  if (!implementation) return opaque(args, doubtAt(scope, call, `tftether does not evaluate ${name}()`));

  let result = environment.meter.weigh(implementation(args, callContext(call, scope, environment.files)));
  if (result.kind === 'unknown' && !result.present && !result.sketch) environment.meter.risks++;
  const marks = args.reduce((joined, argument) => joinMarks(joined, deepTrail(argument).marks), NO_MARKS);
  if (marks === NO_MARKS) return result;
  if (marks.sensitiveOnOldReleases && name !== 'nonsensitive') {
    result = withMarks(result, { ...NO_MARKS, sensitiveOnOldReleases: true });
  }
  if (last) result = withHazards(result, 'expansion', [last], call, scope);
  return withHazards(result, name, args, call, scope);
}

function onlyArgument({ name, arguments: [first, second] }: Call): Expression {
  if (!first || second) throw new EvaluationError(`${name}() takes one argument`);
  return first;
}

/** Its second argument is a type, not a value. */
function converted({ arguments: [value, type, extra] }: Call, scope: Scope): Value {
  if (!value || !type || extra) throw new EvaluationError('convert() takes a value and a type');
  return convert(evaluate(value, scope), typeConstraint(type));
}

function expanded(list: Value): Value[] {
  if (!isSequence(list)) throw new EvaluationError(`a ${list.kind} cannot be expanded into arguments`);
  return byPosition(list).map((item) => withMarks(item, list.trail.marks));
}

/** A value, and whether its expression may still fail once the unknown values in it are known. */
function probe(expression: Expression, scope: Scope): { value: Value; risky: boolean } | undefined {
  const { meter } = scope.environment;
  const before = meter.risks;
  meter.guards++;
  const value = attempt(expression, scope);
  meter.guards--;
  const tookRisks = meter.risks > before;
  meter.risks = before;
  if (value instanceof EvaluationError) return undefined;
  return { value, risky: tookRisks ? !isWhollyKnown(value) : value.trail.doubts.length > 0 };
}

function firstThatWorks(alternatives: readonly Expression[], scope: Scope): Value {
  const candidates: Value[] = [];
  for (const alternative of alternatives) {
    const outcome = probe(alternative, scope);
    const open = outcome && scope.environment.intercept?.('try', [outcome.value]);
    if (open) return open;
    if (outcome) candidates.push(outcome.value);
    if (outcome && !outcome.risky) break;
  }
  const [first, ...fallbacks] = candidates;
  if (!first) throw new EvaluationError('no argument of try() succeeds');
  return fallbacks.every(isBlank) ? first : eitherOf(candidates);
}

/** A fallback such as null or "" guards against absence; it is no other target. */
function isBlank(value: Value): boolean {
  if (isSequence(value)) return value.items.every(isBlank);
  return isMapping(value)
    ? value.entries.size === 0
    : value.kind === 'null' || (value.kind === 'string' && value.value === '');
}

function whetherItWorks(expression: Expression, scope: Scope): Value {
  const outcome = probe(expression, scope);
  const open = outcome && scope.environment.intercept?.('can', [outcome.value]);
  if (open) return open;
  if (!outcome?.risky) return bool(outcome !== undefined);
  return unknown({ ...observing([outcome.value]), marks: NO_MARKS });
}

function callContext(call: Call, scope: Scope, files: NonNullable<Environment['files']>): CallContext {
  const { meter } = scope.environment;
  const location: CallContext['location'] = () => locateIn(scope, call);
  return {
    checkout: files.checkout,
    rootDirectory: files.rootDirectory,
    guarded: meter.guards > 0,
    location,
    spend: (steps) => {
      meter.spend(steps);
    },
    render: (template, variables) => {
      const environment = { ...emptyEnvironment(meter, files), locate: location };
      let inner: Scope = { environment, file: undefined, bindings: undefined };
      for (const [name, value] of variables) inner = bind(inner, name, value);
      return evaluate(template, inner);
    },
  };
}
