import type { RuleContext } from '../../analysis/context.js';
import type { Pair } from '../../analysis/moves/candidates.js';
import { configOf, moduleAt, placeOf, usersOf } from '../../analysis/moves/modules.js';
import { otherUserOf } from '../../analysis/moves/other-users.js';
import { widestMoves, type Move } from '../../analysis/moves/widen.js';
import { isKey, isModuleStep, stepsOf, withoutKeys } from '../../base/address.js';
import { groupBy, kept } from '../../base/collections.js';
import { isMovable } from '../../providers/twins.js';
import type { ModuleInstance } from '../../trace/instances/module.js';
import type { Trace } from '../../trace/model.js';
import type { Argument } from '../../trace/source/config.js';
import { editableBlock, editableFile, insertAfter, replace, toEdits, type BlockInFile } from '../edits.js';
import { handOver } from './hand-over.js';
import { endpointsIn, isAtLeast, movedBlock, outwardsFrom, stateMove } from './moved-blocks.js';
import type { Repair } from './repair.js';

export interface MoveRepair extends Repair {
  /** False where the object has to be forgotten and imported. */
  readonly isMove: boolean;
  /** The new address of all that the fix moves. */
  readonly locatedAt: string;
}

/** For each pair: a `moved` block in the innermost module where it is right for all who use that module. */
export function repairMoves(context: RuleContext, pairs: readonly Pair[]): Map<Pair, MoveRepair> {
  const { trace } = context;
  const canMove = ({ from: { resource: from }, to: { resource: to } }: Pair): boolean =>
    from.type === to.type || (isMovable(from.type, to.type) && isAtLeast(trace.plan, '1.9', '1.10'));
  const repairs = new Map<Pair, MoveRepair>();
  for (const [pair, repair] of handOver(
    trace,
    pairs.filter((pair) => !canMove(pair)),
  ))
    repairs.set(pair, { ...repair, isMove: false, locatedAt: pair.to.resource.address });
  const moves = widestMoves(context, pairs.filter(canMove));
  const wanted = new Set([...moves.values()].map(keyOf));
  for (const same of groupBy(moves, ([, move]) => keyOf(move)).values()) {
    const [, move] = same[0] as [Pair, Move];
    const repair = { ...repairMove(trace, move, wanted), isMove: true, locatedAt: move.to };
    for (const [pair] of same) repairs.set(pair, repair);
  }
  return repairs;
}

function keyOf({ from, to }: Move): string {
  return `${from}\0${to}`;
}

function repairMove(trace: Trace, move: Move, wanted: ReadonlySet<string>): Repair {
  let rival: string | undefined;
  for (const module of outwardsFrom(commonModule(trace, move))) {
    const own = { from: move.from.slice(module.prefix.length), to: move.to.slice(module.prefix.length) };
    const anchor = editableBlock(trace, module.prefix + (stepsOf(own.to)[0] ?? ''));
    if (!anchor) continue;
    if (!holdsEverywhere(trace, module, own)) {
      rival = otherUserOf(trace, module, anchor.file.path, repetitionsAlong(module, own));
      if (rival !== undefined || !isUnanimous(trace, module, own, wanted)) continue;
    }
    const written = write(trace, module, own, anchor);
    if (written) return written;
  }
  if (rival === undefined) return { help: 'Add this moved block to the root module.', fix: movedBlock(move) };
  return {
    help: `Just before the apply, run this command and plan again. A moved block would also apply to ${rival}, whose instances may have other keys.`,
    fix: stateMove(trace.plan, move),
  };
}

/** The innermost module instance that holds both ends. */
function commonModule(trace: Trace, { from, to }: Move): ModuleInstance {
  const around = (address: string): ModuleInstance[] =>
    outwardsFrom(placeOf(trace, address.slice(0, address.length - ownKey(address).length)).module);
  const others = new Set(around(to));
  return around(from).find((module) => others.has(module)) ?? moduleAt(trace, '');
}

function ownKey(address: string): string {
  const last = stepsOf(address).at(-1);
  return isKey(last) ? (last ?? '') : '';
}

/** A plain rename, or a `count` of one that comes or goes: it is right in any state, and its source is declared in none. */
function holdsEverywhere(trace: Trace, module: ModuleInstance, { from, to }: Move): boolean {
  const keysOf = (address: string): string =>
    stepsOf(address)
      .filter((step) => isKey(step) && step !== '[0]')
      .join();
  if (keysOf(from) !== keysOf(to)) return false;
  const steps = stepsOf(from);
  return steps.some((step, at) => {
    if (isKey(step)) return false;
    const { module: around, block } = placeOf(trace, module.prefix + steps.slice(0, at + 1).join(''));
    const config = configOf(around.config, block);
    const next = steps[at + 1] ?? '';
    if (!config) return true;
    return isKey(next)
      ? !(next.startsWith('["') ? config.forEach : config.count)
      : (config.count ?? config.forEach) !== undefined;
  });
}

/** What decides the keys at either end. */
function repetitionsAlong(module: ModuleInstance, { from, to }: Move): Argument[] {
  return [from, to].flatMap((address) => {
    const [first = '', ...rest] = stepsOf(address);
    const config = configOf(module.config, first);
    const repetition = config?.count ?? config?.forEach;
    const isKeyedWithin = isModuleStep(first) && rest.slice(isKey(rest[0]) ? 1 : 0).some(isKey);
    return [...(repetition ? [repetition] : []), ...(config && isKeyedWithin ? config.body.arguments.values() : [])];
  });
}

const verdicts = new WeakMap<ReadonlySet<string>, Map<string, boolean>>();

/** Whether every instance of the module in this plan needs this very move. */
function isUnanimous(trace: Trace, module: ModuleInstance, own: Move, wanted: ReadonlySet<string>): boolean {
  const known = kept(verdicts, wanted, () => new Map<string, boolean>());
  return kept(known, `${module.config?.directory ?? ''}\0${keyOf(own)}`, () =>
    usersOf(trace, module).every(({ prefix }) => wanted.has(keyOf({ from: prefix + own.from, to: prefix + own.to }))),
  );
}

function write(trace: Trace, module: ModuleInstance, own: Move, anchor: BlockInFile): Repair | undefined {
  const fix = movedBlock(own);
  const drafts = [insertAfter(anchor, fix)];
  const place = module.caller ? `in ${anchor.file.path}` : 'to the root module';
  let help = `Add this moved block ${place}, after ${withoutKeys(stepsOf(own.to)[0] ?? '')}.`;
  // Terraform refuses two moves to one address, so an earlier one has to lead to ours.
  for (const around of outwardsFrom(module)) {
    const endpoints = around.config && endpointsIn(around.config);
    const prefix = module.prefix.slice(around.prefix.length);
    for (const { kind, file: source, expression } of endpoints?.get(prefix + own.to) ?? []) {
      const file = editableFile(trace, source.path ?? '');
      if (kind !== 'moved.to') continue;
      if (!file) return undefined;
      drafts.push(replace(file, expression.range, prefix + own.from));
      help += ` In the moved block that ends at ${own.to} already, write ${own.from} in its place.`;
    }
  }
  const isDownloaded = [own.from, own.to].some(
    (address) => trace.declarationsOf(module.prefix + address)[0]?.downloaded,
  );
  return { help, fix, edits: isAtLeast(trace.plan, isDownloaded ? '1.3' : '1.1') ? toEdits(drafts) : undefined };
}
