import { groupBy } from '../../base/collections.js';
import { repositoryOf } from '../../plan/terragrunt/originals.js';
import { WORKER_DEPENDANTS, WORKER_SCRIPT, WORKER_TYPES, WORKER_VERSION } from '../../providers/workers.js';
import type { Instance } from '../../trace/model.js';
import type { RuleContext } from '../context.js';
import { attributesAfter, attributesIn, textAt, type Attributes } from '../sets/fields.js';
import { lostMembers } from '../sets/losses.js';
import type { Member } from '../sets/member.js';
import { readSet } from '../sets/read.js';
import { survey, type Survey } from '../sets/survey.js';
import { keptByUpload } from '../sets/workers.js';
import { releasedWorkers, type NamedWorker } from './released.js';

/** A new script or version that replaces what a live Worker has, though the plan shows a create. */
export interface Overwrite {
  readonly instance: Instance;
  /** What shows that the Worker exists: an object of this plan, or the stack or file that the pull request takes it from. */
  readonly witness: Instance | string;
  /** The bindings that the witness has and the new resource lacks. */
  readonly lost: readonly Member[];
}

export async function workerOverwrites(context: RuleContext): Promise<Overwrite[]> {
  const { trace, comparison } = context;
  const fresh = [...trace.ofType(WORKER_SCRIPT), ...trace.ofType(WORKER_VERSION)].flatMap((instance) => {
    const worker = newlyUploaded(context, instance);
    return worker ? [{ instance, worker }] : [];
  });
  if (fresh.length === 0) return [];
  const found = await survey(context);
  const known = [...WORKER_TYPES, ...WORKER_DEPENDANTS].flatMap(([type, attribute]) =>
    trace.ofType(type).flatMap((instance) => {
      const worker = workerIn(attributesIn(instance.resource.before), attribute);
      return worker ? [{ instance, ...worker }] : [];
    }),
  );
  const byName = groupBy(known, ({ name }) => name);
  const released = comparison ? await releasedWorkers(comparison.base, repositoryOf(trace.plan.checkout)) : [];

  return fresh.flatMap(({ instance, worker }): Overwrite[] => {
    const isSame = ({ name, account }: NamedWorker): boolean =>
      name === worker.name && (!account || !worker.account || account === worker.account);
    const witnesses = (byName.get(worker.name) ?? []).filter((one) => one.instance !== instance && isSame(one));
    const [first] = witnesses.map((one) => one.instance);
    const lost = first ? lostBindings(found, first, instance) : [];
    // A version is meant to follow what its Worker has, so it counts only where it drops what a script had.
    if (instance.resource.type === WORKER_VERSION)
      return first && lost.length > 0 ? [{ instance, witness: first, lost }] : [];
    const witness = first ?? released.find(isSame)?.from;
    return witness === undefined ? [] : [{ instance, witness, lost }];
  });
}

function newlyUploaded({ trace }: RuleContext, instance: Instance): NamedWorker | undefined {
  const { type, action, importing, drift, before } = instance.resource;
  if ((action !== 'create' && action !== 'replace') || importing || drift?.deleted) return undefined;
  const attributes = attributesAfter(instance);
  if (type === WORKER_SCRIPT) {
    const worker = workerIn(attributes, 'script_name');
    return worker?.name === before?.script_name ? undefined : worker;
  }
  if (action !== 'create') return undefined;
  const id = textAt(attributes, 'worker_id');
  const owner = trace
    .ofType('cloudflare_worker')
    .find(({ resource }) => id !== undefined && resource.before?.id === id);
  return owner ? workerIn(attributesIn(owner.resource.before), 'name') : workerIn(attributes, 'worker_id');
}

function workerIn(attributes: Attributes, attribute: string): NamedWorker | undefined {
  const name = textAt(attributes, attribute);
  return name ? { name, account: textAt(attributes, 'account_id') } : undefined;
}

function lostBindings(found: Survey, old: Instance, fresh: Instance): Member[] {
  const read = ({ resource }: Instance, attributes: Attributes): Member[] =>
    found.types.flatMap(({ sets }) =>
      sets.flatMap((set) => (set.worker && set.type === resource.type ? readSet(set, attributes, found) : [])),
    );
  const lost = lostMembers(
    read(old, attributesIn(old.resource.before)),
    read(fresh, attributesAfter(fresh)),
    new Set(),
  );
  const isKept = keptByUpload(fresh);
  return fresh.resource.type === WORKER_SCRIPT ? lost.filter((member) => !isKept(member)) : lost;
}
