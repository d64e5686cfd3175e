import type { ASTNode } from '@marcbachmann/cel-js';
import type { RE2JS } from 're2js';
import { once } from '../../base/collections.js';
import type { Budget } from './budget.js';
import { COMPREHENSIONS } from './comprehensions.js';
import { callLibrary, OPERANDS } from './library.js';
import { countOf, equal, isLess, itemsOf, not, someItem, type Truth } from './logic.js';
import { matches } from './regex.js';
import { ResourceValue } from './resource.js';
import { isList, isMap, LazyMap, OpenList, settled, Undecided, type Value } from './values.js';

interface Scope {
  readonly name: string;
  readonly value: Value;
  readonly outer?: Scope;
}

type Node<Op extends ASTNode['op']> = Extract<ASTNode, { op: Op }>;

/** Evaluates a type-checked expression in three-valued logic, within a budget. */
export class Evaluator {
  constructor(
    private readonly regexes: ReadonlyMap<string, RE2JS>,
    private readonly budget: Budget,
  ) {}

  /** An attribute that is not set is null in a plan, and counts as false. */
  test(node: ASTNode, scope: Scope): Truth {
    const value = this.evaluate(node, scope) ?? false;
    return typeof value === 'boolean' || value instanceof Undecided ? value : fault(node, 'is neither true nor false');
  }

  private evaluate(node: ASTNode, scope: Scope): Value {
    this.budget.spend(1);
    switch (node.op) {
      case 'value':
        return node.args;
      case 'id':
        return this.variable(node, scope);
      case 'list':
        return node.args.map((item) => this.evaluate(item, scope));
      case 'map':
        return new Map(node.args.map(([key, item]) => [this.evaluate(key, scope), this.evaluate(item, scope)]));
      case '.':
      case '[]':
        return this.select(node, scope, () => fault(node, 'is not set', 'Ask with has() or "in" first.'));
      case '!_':
        return not(this.test(node.args, scope));
      case '&&':
      case '||':
        return this.junction(node, scope);
      case '?:':
        return this.conditional(node, scope);
      case 'call':
        return this.call(node, scope);
      case 'rcall':
        return this.method(node, scope);
      case '-_':
        return this.apply(node, '-a', [this.evaluate(node.args, scope)]);
      default:
        return this.binary(node as Node<'+'>, scope);
    }
  }

  private variable(node: Node<'id'>, scope: Scope): Value {
    for (let inner: Scope | undefined = scope; inner; inner = inner.outer) {
      if (inner.name === node.args) return inner.value;
    }
    return this.apply(node, node.args, []); // The name of a type.
  }

  private select(
    node: Node<'.' | '[]'>,
    scope: Scope,
    ifMissing: () => Value,
    from = this.evaluate(node.args[0], scope),
  ): Value {
    const key = node.op === '.' ? node.args[1] : this.evaluate(node.args[1], scope);
    if (from instanceof Undecided) return from.passedOn();
    if (key instanceof Undecided) return key.passedOn();
    if (from instanceof OpenList) return from.why;
    const found = entryOf(from, key);
    return found === undefined ? ifMissing() : found;
  }

  /** Null if anything on the way is missing, so that one `has()` covers a whole path. */
  private selectIfThere(node: ASTNode, scope: Scope): Value {
    if (node.op !== '.' && node.op !== '[]') return this.evaluate(node, scope);
    this.budget.spend(1);
    return this.select(node, scope, () => null, this.selectIfThere(node.args[0], scope));
  }

  private junction({ op, args: [left, right] }: Node<'&&' | '||'>, scope: Scope): Truth {
    const decisive = op === '||';
    const first = this.test(left, scope);
    if (first === decisive) return first;
    const second = this.test(right, scope);
    return second === decisive || typeof first === 'boolean' ? second : first;
  }

  private conditional({ args: [condition, whenTrue, whenFalse] }: Node<'?:'>, scope: Scope): Value {
    const truth = this.test(condition, scope);
    if (typeof truth === 'boolean') return this.evaluate(truth ? whenTrue : whenFalse, scope);
    const either = this.evaluate(whenTrue, scope);
    return equal(either, this.evaluate(whenFalse, scope), this.budget) === true ? either : truth;
  }

  private binary(node: ASTNode & { readonly args: readonly [ASTNode, ASTNode] }, scope: Scope): Value {
    const [a, b] = [this.evaluate(node.args[0], scope), this.evaluate(node.args[1], scope)];
    const operator: string = node.op;
    if (operator === '==') return equal(a, b, this.budget);
    if (operator === '!=') return not(equal(a, b, this.budget));
    if (operator === 'in') return this.isIn(node, a, b);
    if (operator === '+' && isList(a) && isList(b)) {
      this.budget.spend(a.length + b.length);
      return a.concat(b);
    }
    const less = operator === '<' || operator === '>=' ? isLess(a, b) : undefined;
    const order = operator === '>' || operator === '<=' ? isLess(b, a) : less;
    if (order !== undefined) return operator.endsWith('=') ? not(order) : order;
    // A plan does not tell 20 from 20.0, so a whole number must also go with a fraction.
    const isMixed = [typeof a, typeof b].sort().join() === 'bigint,number';
    return this.apply(node, `a ${operator} b`, isMixed ? [Number(a), Number(b)] : [a, b]);
  }

  private isIn(node: ASTNode, item: Value, collection: Value): Value {
    if (collection instanceof Undecided) return collection.passedOn();
    if (typeof item === 'string' && (isMap(collection) || collection instanceof LazyMap)) {
      return entryOf(collection, item) !== undefined;
    }
    const items = itemsOf(collection, this.budget);
    if (!items) return this.apply(node, 'a in b', [item, collection]);
    return someItem(items, (candidate) => equal(item, candidate, this.budget));
  }

  private call(node: Node<'call'>, scope: Scope): Value {
    const [name, [first, ...rest]] = node.args;
    if (!first) return fault(node);
    if (name === 'has') return not(equal(this.selectIfThere(first, scope), null, this.budget));
    const operands = [first, ...rest].map((operand) => this.evaluate(operand, scope));
    if (name === 'dyn') return operands[0] ?? null;
    if (name === 'size') return this.size(node, operands[0] ?? null);
    return this.apply(node, `${name}(${OPERANDS.slice(0, operands.length).join()})`, operands);
  }

  private method(node: Node<'rcall'>, scope: Scope): Value {
    const [name, receiver, parameters] = node.args;
    const [variable, first, second] = parameters;
    if (variable?.op === 'id' && first && (name === 'bind' || COMPREHENSIONS.has(name))) {
      const within = (value: Value): Scope => ({ name: variable.args, value, outer: scope });
      if (name === 'bind') return this.evaluate(second ?? first, within(this.evaluate(first, scope)));
      const collection = this.evaluate(receiver, scope);
      if (collection instanceof Undecided) return collection.passedOn();
      const items = itemsOf(collection, this.budget);
      const body = {
        test: (item: Value) => (name === 'map' && !second) || this.test(first, within(item)),
        transform: (item: Value) => this.evaluate(second ?? first, within(item)),
      };
      return (items && COMPREHENSIONS.get(name)?.(items, body)) ?? fault(receiver, 'is neither a list nor a map');
    }

    const operands = [receiver, ...parameters].map((operand) => this.evaluate(operand, scope));
    const [self = null, argument] = operands;
    if (name === 'size') return this.size(node, self);
    if (self instanceof ResourceValue && typeof argument === 'string') {
      this.budget.spendOnText(argument.length);
      return self.ask(name, argument) ?? fault(node, `names no attribute of ${self.address}`, 'Check its spelling.');
    }
    if (name === 'matches' && typeof self === 'string' && typeof argument === 'string') {
      return matches(self, argument, this.regexes, this.budget) ?? fault(node, 'is given a pattern that is not RE2');
    }
    return this.apply(node, `a.${name}(${OPERANDS.slice(1, operands.length).join()})`, operands);
  }

  private size(node: ASTNode, value: Value): Value {
    const items = itemsOf(value, this.budget);
    return items ? countOf(items) : this.apply(node, 'size(a)', [value]);
  }

  private apply(node: ASTNode, formula: string, given: readonly Value[]): Value {
    const operands = given.map(settled);
    for (const operand of operands.flatMap((operand) => (isList(operand) ? operand : [operand]))) {
      this.budget.spend(1);
      if (operand instanceof Undecided) return operand.passedOn();
      if (operand instanceof OpenList) return operand.why;
    }
    if (operands.includes(null) && formula !== 'type(a)') {
      return fault(node, 'is given a value that is not set', 'Ask with has() first.');
    }
    return callLibrary(formula, operands, this.budget) ?? fault(node);
  }
}

function entryOf(from: Value, key: Value): Value | undefined {
  if (isMap(from)) return from.get(key);
  if (isList(from)) return typeof key === 'bigint' ? from[Number(key)] : undefined;
  return typeof key === 'string' && (from instanceof LazyMap || from instanceof ResourceValue)
    ? from.get(key)
    : undefined;
}

const sourceOf = once((node: ASTNode) => node.input.slice(node.start, node.end).replace(/\s+/g, ' '));

/** An error is told in the words of the expression, never by the values that it met. */
function fault(
  node: ASTNode,
  what = 'does not work on the values that it is given',
  help = 'Check the types of the attributes that it reads.',
): Undecided {
  return new Undecided(`${sourceOf(node)} ${what}`, help);
}
