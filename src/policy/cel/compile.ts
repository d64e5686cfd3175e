import { Environment, type ASTNode, type TypeCheckResult } from '@marcbachmann/cel-js';
import type { RE2JS } from 're2js';
import type { Instance, Trace } from '../../trace/model.js';
import { didYouMean } from '../suggest.js';
import { Budget, OutOfSteps } from './budget.js';
import { Evaluator } from './evaluate.js';
import type { Truth } from './logic.js';
import { compileRegex, MOST_PATTERN_CHARACTERS } from './regex.js';
import { FIELD_TYPES, METHOD_TYPES, Reading, ResourceValue } from './resource.js';

export interface Expression {
  /** On one line. */
  readonly source: string;
  readonly readsAction: boolean;
  /** Ask all of a plan's instances through one result, which holds the plan's budget. */
  on(trace: Trace): (instance: Instance) => Outcome;
}

export interface Outcome {
  readonly answer: Truth;
  /** The instance's own attribute that was read last, which is the one that decided. */
  readonly lastAttribute: string | undefined;
  /** Whether this apply brings the instance about, or changes something that the expression read. */
  readsChange(): boolean;
}

type Refuse = (problem: string, nextStep: string) => never;

const ACTIONS = ['no-op', 'create', 'read', 'update', 'replace', 'delete', 'forget'];
const SEE_DOCS = 'See docs/custom-rules.md for what an expression can use.';
/** The library's `has` checks no field and takes no index, so for type checking it is renamed to a plain function. */
const HAS = 'HAS';
/** The parser limits nesting, but not a chain such as `a && b && c`, which is evaluated by recursion too. */
const MOST_LEVELS = 300;

const environment = new Environment({
  homogeneousAggregateLiterals: false,
  limits: { maxAstNodes: 5000, maxDepth: 100 },
})
  .registerType('Resource', { ctor: ResourceValue, fields: FIELD_TYPES })
  .registerVariable('resource', 'Resource')
  .registerOperator('Resource == Resource', () => false)
  .registerFunction(`${HAS}(dyn): bool`, () => false);
// Only their types are used.
for (const [name, type] of Object.entries(METHOD_TYPES)) {
  environment.registerFunction(`Resource.${name}(string): ${type}`, () => null);
}

/** Parses and type-checks an expression that must be true or false. */
export function compileExpression(source: string, refuse: Refuse): Expression {
  const ast = parse(source, refuse);
  const nodes = descendants(ast, refuse);
  const regexes = new Map<string, RE2JS>();
  for (const node of nodes) checkLiterals(node, regexes, refuse);
  checkTypes(source, nodes, refuse);

  return {
    source: source.trim().replace(/\s+/g, ' '),
    readsAction: nodes.some(isAction),
    on(trace) {
      const budget = new Budget();
      const evaluator = new Evaluator(regexes, budget);
      return (instance) => {
        budget.nextInstance();
        const reading = new Reading(trace, instance, budget);
        const answer = withinBudget(() => evaluator.test(ast, { name: 'resource', value: reading.valueOf(instance) }));
        return { answer, lastAttribute: reading.lastAttribute, readsChange: () => reading.readsChange() };
      };
    },
  };
}

function withinBudget(evaluate: () => Truth): Truth {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof OutOfSteps) return error.answer;
    throw error;
  }
}

function parse(source: string, refuse: Refuse): ASTNode {
  try {
    return environment.parse(source).ast;
  } catch (error) {
    return refuse(describeError(error as NonNullable<TypeCheckResult['error']>, source), SEE_DOCS);
  }
}

function checkTypes(source: string, nodes: readonly ASTNode[], refuse: Refuse): void {
  const characters = source.split('');
  for (const node of nodes) {
    if (node.op === 'call' && node.args[0] === 'has') characters.splice(node.start, HAS.length, ...HAS.split(''));
  }
  const { error, type } = environment.check(characters.join(''));
  if (error) {
    const name = /^(?:Unknown variable|No such key): (\w+)|overload for '(?:[^(]*\.)?(\w+)\(/.exec(summaryOf(error));
    const functions = environment.getDefinitions().functions.map((definition) => definition.name);
    const names = name?.[1] ? ['resource', ...Object.keys(FIELD_TYPES)] : functions.filter((known) => known !== HAS);
    const written = name?.[1] ?? name?.[2];
    const suggestion = written === undefined || names.includes(written) ? undefined : didYouMean(written, names);
    refuse(describeError(error, source), suggestion ?? SEE_DOCS);
  }
  if (type !== 'bool' && type !== 'dyn')
    refuse(`it gives ${type ?? 'a value'}, not true or false.`, 'Compare it with something.');
}

function summaryOf(error: Partial<NonNullable<TypeCheckResult['error']>>): string {
  return error.summary ?? 'it is nested too deeply';
}

function describeError(error: NonNullable<TypeCheckResult['error']>, source: string): string {
  const near = error.range && source.slice(error.range.start, error.range.start + 40).split('\n', 1)[0];
  return `${summaryOf(error).slice(0, 200).replace(/\.$/, '')}${near ? `, at: ${near}` : ''}.`;
}

/** Faults that the type checker cannot see. */
function checkLiterals(node: ASTNode, regexes: Map<string, RE2JS>, refuse: Refuse): void {
  // The type of {a: a} is twice as long as that of a, so a few dozen of them would exhaust the type checker.
  if (node.op === 'map' && node.args.some(([key]) => key.op !== 'value')) {
    refuse('the key of a map is computed.', 'Write each key as a literal, such as "name".');
  }
  if (node.op === 'call' && node.args[0] === 'has' && !['.', '[]'].includes(node.args[1][0]?.op ?? '')) {
    refuse('has() is not given an attribute.', 'Write it as has(resource.after.NAME).');
  }
  if (node.op === 'rcall' && node.args[0] === 'matches') {
    for (const pattern of stringsIn(node.args[2])) {
      const limits = `Use RE2 syntax, without lookaround or backreferences, within ${MOST_PATTERN_CHARACTERS} characters.`;
      regexes.set(
        pattern,
        compileRegex(pattern) ?? refuse('its regular expression is malformed or too large.', limits),
      );
    }
  }
  if ((node.op === '==' || node.op === '!=' || node.op === 'in') && isAction(node.args[0])) {
    const other = node.args[1];
    const wrong = stringsIn(other.op === 'list' ? other.args : [other]).find((action) => !ACTIONS.includes(action));
    if (wrong !== undefined) refuse(`no action is called "${wrong}".`, `The actions are: ${ACTIONS.join(', ')}.`);
  }
}

function isAction(node: ASTNode): boolean {
  return node.op === '.' && node.args[1] === 'action' && node.args[0].op === 'id' && node.args[0].args === 'resource';
}

function stringsIn(nodes: readonly ASTNode[]): string[] {
  return nodes.flatMap((node) => (node.op === 'value' && typeof node.args === 'string' ? [node.args] : []));
}

function descendants(root: ASTNode, refuse: Refuse): ASTNode[] {
  const levels = new Map([[root, 1]]);
  for (const [{ op, args }, level] of levels) {
    if (level > MOST_LEVELS)
      refuse(`it chains more than ${MOST_LEVELS} operations.`, 'Use a list with "in", or split it.');
    if (op === 'value') continue;
    for (const operand of [args].flat(2)) if (typeof operand === 'object') levels.set(operand, level + 1);
  }
  return [...levels.keys()];
}
