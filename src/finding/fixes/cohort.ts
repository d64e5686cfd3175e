import { perPlan, type RuleContext } from '../../analysis/context.js';
import { familiesOf, indexesOf, isKept, keyAt, occupantsOf, type Family } from '../../analysis/moves/families.js';
import { placeOf, usersOf } from '../../analysis/moves/modules.js';
import { otherUserOf } from '../../analysis/moves/other-users.js';
import { findPairs } from '../../analysis/moves/pairs.js';
import { findShifts, type Shift } from '../../analysis/moves/shifts.js';
import type { Move } from '../../analysis/moves/widen.js';
import { stepsOf, withoutKeys } from '../../base/address.js';
import { groupBy, once } from '../../base/collections.js';
import type { Plan, Resource } from '../../plan/model.js';
import { staticModules } from '../../trace/declarations.js';
import type { ModuleInstance } from '../../trace/instances/module.js';
import type { Argument } from '../../trace/source/config.js';
import { editableBlock, insertAfter, type BlockInFile, type Draft } from '../edits.js';
import { endpointsIn, movedBlock, outwardsFrom } from './moved-blocks.js';

/** Edits, and the same in words and blocks for those who make them by hand. */
export interface Rewrite {
  readonly drafts: readonly Draft[];
  readonly text: string;
}

/** For each instance of the module that has objects in a block: their moves, by addresses within the module. */
export type MovesByUser = ReadonlyMap<ModuleInstance, readonly Move[]>;

const familyAt = once((plan: Plan) => new Map(familiesOf(plan).map((family) => [family.address, family])));

/** The instances that are to get an object from elsewhere, and the addresses of all the families that slide. */
const otherMoves = perPlan((context) => ({
  arriving: new Set([
    ...findPairs(context).map(({ to }) => to.resource),
    ...context.trace.plan.resources.filter(({ importing }) => importing),
  ]),
  sliding: new Set(findShifts(context).map(({ family }) => family.address)),
}));

/** The shifts of one list in one module's source. An edit to that source reaches every instance of the module. */
export class Cohort {
  readonly module: ModuleInstance;
  readonly users: readonly ModuleInstance[];
  /** Those that slide in some instance of the module. */
  readonly blocks: readonly string[];
  private readonly shifts: ReadonlyMap<string, Shift>;
  private readonly sliding: ReadonlySet<ModuleInstance>;

  constructor(
    readonly context: RuleContext,
    shifts: readonly Shift[],
  ) {
    const places = shifts.map(({ family }) => placeOf(context.trace, family.address));
    this.module = places[0]?.module ?? context.trace.root;
    this.users = usersOf(context.trace, this.module);
    this.blocks = [...new Set(places.map(({ block }) => block))];
    this.shifts = new Map(shifts.map((shift) => [shift.family.address, shift]));
    this.sliding = new Set(places.map(({ module }) => module));
  }

  blockInFile(block: string): BlockInFile | undefined {
    return editableBlock(this.context.trace, this.module.prefix + block);
  }

  /** Whether a block of the module slides, over this list or another. */
  slides(block: string): boolean {
    return this.users.some(({ prefix }) => otherMoves(this.context).sliding.has(prefix + block));
  }

  instancesOf(block: string): Resource[] {
    return this.families(block).flatMap(([, family]) => occupantsOf(family));
  }

  /** Undefined unless it is known, in every instance of the module, where each of the block's objects belongs. */
  movesOf(
    block: string,
    target: (user: ModuleInstance, family: Family, index: number) => string,
  ): MovesByUser | undefined {
    const { arriving, sliding } = otherMoves(this.context);
    const moves = new Map<ModuleInstance, Move[]>();
    for (const [user, family] of this.families(block)) {
      const shift = this.shifts.get(family.address);
      const hasObjects = indexesOf(family, 'before').length > 0;
      const isMovedOtherwise =
        occupantsOf(family).some((resource) => arriving.has(resource)) ||
        (!shift && sliding.has(family.address)) ||
        outwardsFrom(user).some(({ prefix }) => sliding.has(prefix.replace(/\["?\d+"?]\.$/, ''))) ||
        // Terraform moves `x` to `x[0]` unasked, but only while the block has a count.
        occupantsOf(family).some(({ address, previousAddress }) => previousAddress === address.replace(/\[0]$/, ''));
      if (isMovedOtherwise || (hasObjects && !shift && this.sliding.has(user))) return undefined;
      const kept = [...family.slots].flatMap(([index, slot]) => (isKept(slot) ? [[index, index] as const] : []));
      const own = [...(shift?.newIndexes ?? kept)].map(([from, to]) => ({
        from: block + keyAt(family, from),
        to: target(user, family, to),
      }));
      if (own.some(({ to }) => this.isSpokenFor(user, to))) return undefined;
      if (hasObjects) moves.set(user, own);
    }
    return moves;
  }

  /** Whether a `moved` block names this address already, or an `import` block the block that it is in. */
  isSpokenFor(user: ModuleInstance, address: string): boolean {
    return outwardsFrom(user).some(
      ({ config, prefix }) => config && endpointsIn(config).has((user.prefix + address).slice(prefix.length)),
    );
  }

  /** An `import` block that was applied long ago still has to name an instance that exists. */
  isImported(block: string): boolean {
    const { config } = this.context.trace.root;
    const targets = [...(config ? endpointsIn(config) : [])].filter(([, all]) =>
      all.some(({ kind }) => kind === 'import.to'),
    );
    const own = new Set(this.users.map(({ prefix }) => `${withoutKeys(prefix)}${block}.`));
    return targets.some(([address]) =>
      [...own].some((prefix) => `${address.replace(/\[[^\]]*]+/g, '')}.`.startsWith(prefix)),
    );
  }

  /** Who else takes an edit of the block, and may have other rows than these expressions give here. */
  otherUser(block: string, expressions: readonly Argument[]): string | undefined {
    const { trace } = this.context;
    const file = this.blockInFile(block)?.file.path;
    if (file === undefined || !trace.root.config) return undefined;
    // A call that is switched off here may be on in another workspace, with rows of its own.
    const calls = staticModules(trace.root.config, undefined).filter(
      ({ config }) => config.directory === this.module.config?.directory,
    );
    const isAllSeen = calls.length <= new Set(this.users.map(({ prefix }) => withoutKeys(prefix))).size;
    return this.users.map((user) => otherUserOf(trace, user, file, isAllSeen ? expressions : undefined)).find(Boolean);
  }

  /** After the block if they are the same in every instance of the module, else in the root module after each call. */
  place(block: string, moves: MovesByUser): Rewrite | undefined {
    const { trace } = this.context;
    const blocksOf = (all: readonly Move[], prefix = ''): string =>
      all.map(({ from, to }) => movedBlock({ from: prefix + from, to: prefix + to })).join('\n\n');
    const [shared = '', ...others] = new Set([...moves.values()].map((all) => blocksOf(all)));
    const own = this.blockInFile(block);
    if (!own) return undefined;
    if (others.length === 0) return { drafts: shared === '' ? [] : [insertAfter(own, shared)], text: shared };

    if (otherUserOf(trace, this.module, own.file.path) !== undefined) return undefined;
    const texts = ['# In the root module:'];
    const drafts: Draft[] = [];
    const filled = [...moves].filter(([, all]) => all.length > 0);
    for (const [call, users] of groupBy(filled, ([{ prefix }]) => stepsOf(prefix)[0] ?? '')) {
      const anchor = editableBlock(trace, call);
      if (!anchor) return undefined;
      texts.push(users.map(([{ prefix }, all]) => blocksOf(all, prefix)).join('\n\n'));
      drafts.push(insertAfter(anchor, texts.at(-1) ?? ''));
    }
    return { drafts, text: texts.join('\n\n').replace('\n\n', '\n') };
  }

  private families(block: string): [ModuleInstance, Family][] {
    const families = familyAt(this.context.trace.plan);
    return this.users.flatMap((user) => {
      const family = families.get(user.prefix + block);
      return family ? [[user, family]] : [];
    });
  }
}
