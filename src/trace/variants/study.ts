import { isKey, stepsOf, withoutKeys } from '../../base/address.js';
import { appendTo, groupBy, kept, lazy } from '../../base/collections.js';
import type { Resource } from '../../plan/model.js';
import type { Difference } from '../edits/difference.js';
import { ALL, NONE } from '../edits/edit.js';
import { STATEMENTS } from '../edits/modules.js';
import { dependencyOrder } from '../secrets/order.js';
import type { BodyConfig, ModuleConfig } from '../source/config.js';
import { Change } from './change.js';
import { isInState } from './places.js';
import { Reach } from './reach.js';
import { Variant } from './variant.js';

/** A plan's changes, with the head and the base to hold them against. */
export class Study {
  /** By address, `output.NAME` included. */
  readonly changes = new Map<string, Change>();
  readonly head: Variant;
  readonly base: Variant;
  readonly reach: Reach;
  readonly hasEditedStatements: boolean;
  readonly hasUnseenEdits: boolean;

  constructor(readonly difference: Difference) {
    const { plan, owned, moduleBumps, providerBumps } = difference;
    for (const resource of plan.resources) {
      const { mode, deposed, action, importing, address, previousAddress = address } = resource;
      if (mode === 'managed' && !deposed && (action !== 'no-op' || importing || previousAddress !== address))
        this.changes.set(address, new Change(this, address, resource));
    }
    for (const [name, output] of plan.outputs)
      if (output.action !== 'no-op') this.changes.set(`output.${name}`, new Change(this, `output.${name}`, output));
    this.hasEditedStatements = owned.has(STATEMENTS);
    this.hasUnseenEdits =
      moduleBumps.size + providerBumps.size > 0 || difference.stateEdit !== undefined || plan.copiedFrom !== undefined;
    this.head = new Variant(this, ALL);
    this.base = new Variant(this, NONE);
    this.reach = new Reach(this);
  }

  changeOf({ address }: Resource): Change | undefined {
    return this.changes.get(address);
  }

  /** By its address, else by the one that it had. */
  resourceAt(address: string): Resource | undefined {
    return this.resources().get(address);
  }

  /** The changes of a block or a module, whose address may have the keys of the modules around it, or no keys at all. */
  changesUnder(address: string): readonly Change[] {
    return this.byHolder().get(address) ?? [];
  }

  /** What both sides write for an instance, under its old address too. Nothing is evaluated for it. */
  bodiesOf({ modulePrefix, block, resource }: Change): readonly BodyConfig[] {
    const bodiesAt = (address: string): BodyConfig[] =>
      kept(this.bodies, address, () => this.reach.nodes.bodiesAt(address));
    const former = resource?.previousAddress;
    return former === undefined
      ? bodiesAt(modulePrefix + block)
      : [modulePrefix + block, withoutKeys(former)].flatMap(bodiesAt);
  }

  readonly isStateEmpty = lazy(() => !this.difference.plan.resources.some(isInState));

  /** Each after those that it reads, so that a chain of any length takes one level of the stack. */
  readonly inOrder = lazy((): Change[] => {
    const ranks = new Map<string, number>();
    const rank = (config: ModuleConfig, prefix: string): void => {
      const calls = [...config.calls.keys()].map((name) => `module.${name}`);
      for (const name of new Set([...dependencyOrder(config), ...config.resources.keys(), ...calls])) {
        const child = name.startsWith('module.') && config.calls.get(name.slice('module.'.length))?.module;
        if (child) rank(child, `${prefix}${name}.`);
        else ranks.set(prefix + name, ranks.size);
      }
    };
    if (this.head.root.config) rank(this.head.root.config, '');
    const byRank = groupBy(
      this.changes.values(),
      ({ modulePrefix, block }) => ranks.get(modulePrefix + block) ?? ranks.size,
    );
    return [...byRank].sort(([a], [b]) => a - b).flatMap(([, changes]) => changes);
  });

  /** Whether any edit can reach an instance's block. */
  isReached(resource: Resource): boolean {
    return this.reach.reaches(resource);
  }

  /** The changed files at or beneath a name. */
  readonly changedAt = (name: string): readonly string[] =>
    kept(this.changedFiles, name, () =>
      [...this.difference.files.changed].filter((file) => name === '.' || file === name || file.startsWith(`${name}/`)),
    );

  private readonly bodies = new Map<string, BodyConfig[]>();
  private readonly changedFiles = new Map<string, string[]>();

  private readonly resources = lazy(() => {
    const current = this.difference.plan.resources.filter(({ deposed }) => !deposed);
    const resources = new Map<string, Resource>();
    for (const resource of current) if (resource.previousAddress) resources.set(resource.previousAddress, resource);
    for (const resource of current) resources.set(resource.address, resource);
    return resources;
  });

  private readonly byHolder = lazy(() => {
    const byHolder = new Map<string, Change[]>();
    for (const change of this.changes.values())
      for (const holder of holdersOf(change.address)) appendTo(byHolder, holder, change);
    return byHolder;
  });
}

/** The addresses of an instance, its block and the modules around it, with their keys and without. */
export function holdersOf(address: string): Set<string> {
  const holders = new Set<string>();
  let [keyed, plain] = ['', ''];
  for (const step of stepsOf(address)) {
    if (!isKey(step)) plain += step;
    holders.add((keyed += step)).add(plain);
  }
  return holders;
}
