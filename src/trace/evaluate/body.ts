import { writtenNames, type Argument, type BodyConfig, type NestedBlock } from '../source/config.js';
import { acrossItems } from '../values/access.js';
import { embedding, withMarks } from '../values/derive.js';
import { mapping, sequence, unknown, type Value } from '../values/value.js';
import { evaluateOrDoubt } from './expression.js';
import { isOpen, isShuffled, iterate } from './loops.js';
import { bind, type Scope } from './scope.js';

export function evaluateArgument(argument: Argument, scope: Scope, finish?: (value: Value) => Value): Value {
  return evaluateOrDoubt(
    argument.expression,
    argument.file === scope.file ? scope : { ...scope, file: argument.file },
    finish,
  );
}

/** An argument's value, or the nested blocks of a type as a list of objects. Undefined when neither is written. */
export function evaluateMember(body: BodyConfig, name: string, scope: Scope): Value | undefined {
  const argument = body.arguments.get(name);
  if (argument) return evaluateArgument(argument, scope);
  const groups = body.blocks.get(name)?.map((block) => expandBlock(block, scope));
  if (!groups) return undefined;
  if (groups.some((group) => group.kind === 'unknown')) return unknown(embedding(groups));
  const items = groups.flatMap((group) => ('items' in group ? group.items : []));
  return sequence('list', items, groups.some(isShuffled));
}

function evaluateBody(body: BodyConfig, scope: Scope): Value {
  scope.environment.meter.spend(1);
  const entries = new Map<string, Value>();
  for (const name of writtenNames(body)) {
    const value = evaluateMember(body, name, scope);
    if (value) entries.set(name, value);
  }
  return mapping('object', entries);
}

function expandBlock({ body, dynamic }: NestedBlock, scope: Scope): Value {
  if (!dynamic) return sequence('list', [evaluateBody(body, scope)]);
  return evaluateArgument(dynamic.forEach, scope, (collection) => {
    const { marks } = collection.trail;
    const blocks = iterate(collection).map(([key, value]) => {
      const iterator = new Map([
        ['key', key],
        ['value', value],
      ]);
      return withMarks(evaluateBody(body, bind(scope, dynamic.iterator, mapping('object', iterator))), marks);
    });
    if (isOpen(collection)) return acrossItems(collection, blocks);
    return sequence('list', blocks, isShuffled(collection));
  });
}
