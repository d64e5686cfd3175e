import { remembered } from '../../base/collections.js';
import type { Expression, For } from '../../hcl/ast.js';
import type { Argument, ModuleConfig, RepeatedConfig } from '../../trace/source/config.js';
import { configOf } from './modules.js';
import { argumentOf, argumentsIn, nameIn, positionUses, spellingOf, withoutSplat } from './positions.js';

/** How a block is repeated over the rows of a list, read from its `count` or `for_each`. */
export interface Repeat {
  /** Equal for the blocks of a module that have one instance for each of the same rows. */
  readonly over: string;
  /** What may hold the rows in order, the likeliest first. */
  readonly lists: readonly Argument[];
  /** There are no instances unless each test has its outcome. */
  readonly conditions: readonly { readonly test: Argument; readonly outcome: boolean }[];
  /** The `count`, where it is a number of its own and not the list's length. */
  readonly limit?: Argument | undefined;
  /** Of a `for_each`: the loop that makes positions into keys, or the block whose keys it takes. */
  readonly loop?: For | undefined;
  readonly takesKeysOf?: Expression | undefined;
}

const VIEWS = ['tolist', 'sort', 'keys', 'values', 'reverse'];
const repeats = new WeakMap<ModuleConfig, Map<string, { repeat?: Repeat | undefined }>>();

/** Undefined where the source is written in a way that does not show it. */
export function repeatOf(module: ModuleConfig | undefined, block: string): Repeat | undefined {
  const config = configOf(module, block);
  if (!module || !config?.body.file) return undefined;
  const read = (): Repeat | undefined => {
    if (config.count) return counted(module, config, config.count);
    return config.forEach && keyedByPosition(module, config.forEach);
  };
  return remembered(repeats, module, block, () => {
    // Stands in while it is read, should two counts refer to each other.
    repeats.get(module)?.set(block, {});
    return { repeat: read() };
  }).repeat;
}

function counted(module: ModuleConfig, { body }: RepeatedConfig, count: Argument): Repeat | undefined {
  const conditions: Repeat['conditions'][number][] = [];
  let number = throughLocals(module, count);
  for (let node = number.expression; node.kind === 'conditional' && conditions.length < 8; node = number.expression) {
    const outcome = isZero(node.whenFalse);
    if (!outcome && !isZero(node.whenTrue)) break;
    conditions.push({ test: { ...number, expression: node.condition }, outcome });
    number = throughLocals(module, { ...number, expression: outcome ? node.whenTrue : node.whenFalse });
  }
  const picked = positionUses(argumentsIn(body)).filter((list) => list !== undefined);
  const measured = argumentOf(number.expression, 'length');
  if (!measured) {
    // `element` goes round a short list again, which keys cannot do.
    const isIndexed = ({ file, expression }: Argument): boolean => file?.text[expression.range.end] === '[';
    const isPlain = number.expression.kind === 'literal' || nameIn(number.expression) !== undefined;
    const lists = picked.filter((list) => isPlain && isIndexed(list) && !leaderIn(module, list));
    return { over: `count=${spellingOf(number)}`, lists, conditions: [], limit: count };
  }

  const list = { ...number, expression: measured };
  // "Unless it is empty" changes nothing.
  const length = spellingOf(number);
  const tests = conditions.filter(({ test }) => !/^(>|!=|==)0$/.test(spellingOf(test).replace(length, '')));
  const leader = leaderIn(module, list);
  if (leader)
    return { ...leader, loop: undefined, takesKeysOf: undefined, conditions: [...leader.conditions, ...tests] };
  const over = contentsOf(module, list);
  const same = picked.filter((other) => contentsOf(module, other) === over);
  return { over, lists: [...same, list], conditions: tests };
}

function keyedByPosition(module: ModuleConfig, forEach: Argument): Repeat | undefined {
  const written = throughLocals(module, forEach);
  const { expression } = written;
  const loop = expression.kind === 'for' ? expression : undefined;
  if (loop) {
    const key = loop.key && (argumentOf(loop.key, 'tostring') ?? loop.key);
    if (key?.kind !== 'variable' || key.name !== loop.keyName || loop.condition || loop.groups) return undefined;
  }
  const list = { ...written, expression: loop?.collection ?? expression };
  const block = nameIn(list.expression) ?? '';
  if (configOf(module, block)?.forEach) {
    const leader = expression === forEach.expression ? repeatOf(module, block) : undefined;
    return leader && { ...leader, loop, takesKeysOf: list.expression };
  }
  return loop && { over: contentsOf(module, list), lists: [list], conditions: [], loop };
}

/** For `aws_subnet.a` or `aws_subnet.a[*].id`: how that block is repeated. */
function leaderIn(module: ModuleConfig, list: Argument): Repeat | undefined {
  return repeatOf(module, nameIn(withoutSplat(throughLocals(module, list).expression)) ?? '');
}

/** The same for a collection and for its keys, values or sorted items. */
function contentsOf(module: ModuleConfig, list: Argument, depth = 0): string {
  const written = throughLocals(module, list);
  const inner = depth < 8 ? argumentOf(written.expression, ...VIEWS) : undefined;
  return inner ? contentsOf(module, { ...written, expression: inner }, depth + 1) : spellingOf(written);
}

function throughLocals(module: ModuleConfig, start: Argument): Argument {
  let written = start;
  for (let steps = 0; steps < module.locals.size; steps++) {
    const local = module.locals.get(/^local\.(.*)/.exec(nameIn(written.expression) ?? '')?.[1] ?? '');
    if (!local) break;
    written = local;
  }
  return written;
}

function isZero(expression: Expression): boolean {
  return expression.kind === 'literal' && expression.value === 0;
}
