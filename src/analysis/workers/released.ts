import path from 'node:path';
import { kept } from '../../base/collections.js';
import type { Base } from '../../plan/base/base.js';
import type { Checkout } from '../../plan/model.js';
import { DEFAULT_WORKSPACE } from '../../providers/backends.js';
import { WORKER_TYPES, WRANGLER_FILE } from '../../providers/workers.js';
import { evaluateMember } from '../../trace/evaluate/body.js';
import type { ModuleConfig } from '../../trace/source/config.js';
import { loadRoot, UnplannedModule } from '../../trace/unplanned/module.js';
import { NULL } from '../../trace/values/value.js';
import { textAt } from '../sets/fields.js';
import { stacksOf } from '../stacks/survey.js';

export interface NamedWorker {
  readonly name: string;
  /** Empty or undefined where it cannot be told. */
  readonly account: string | undefined;
}

/** A Worker that a stack or a Wrangler file has in the base, and no longer in the checkout. */
interface ReleasedWorker extends NamedWorker {
  /** The stack's folder, or the file. */
  readonly from: string;
}

const found = new WeakMap<Base, Promise<ReleasedWorker[]>>();

export function releasedWorkers(base: Base, checkout: Checkout): Promise<ReleasedWorker[]> {
  const changed = [...base.changes].filter(([, change]) => change !== 'added').map(([file]) => file);
  const folders = new Set(changed.map((file) => path.dirname(path.resolve(checkout.root, file))));
  return kept(found, base, () =>
    base.read((old) => [
      ...stacksOf(old)
        .filter(({ modules, unit }) => !unit && modules.some((module) => folders.has(module)))
        .flatMap(({ folder, name: from }) => {
          const former = workersOf(old, folder);
          const present = new Set(former.length > 0 ? workersOf(checkout, folder).map(({ name }) => name) : []);
          return former.filter(({ name }) => !present.has(name)).map((worker) => ({ ...worker, from }));
        }),
      ...changed
        .filter((file) => WRANGLER_FILE.test(file) && base.changes.get(file) === 'removed')
        .flatMap((from) => {
          const name = /^\s*"?name"?\s*[=:]\s*["']([\w-]+)/m.exec(
            old.readText(path.resolve(old.root, from)) ?? '',
          )?.[1];
          return name === undefined ? [] : { name, account: undefined, from };
        }),
    ]),
  );
}

function workersOf(checkout: Checkout, folder: string): NamedWorker[] {
  const source = loadRoot(checkout, folder, 'terraform');
  if (!source || !declaresWorkers(source.config)) return [];
  const root = UnplannedModule.root(source, { workspace: DEFAULT_WORKSPACE });
  return [...root.descendants(declaresWorkers)].flatMap((module) =>
    [...(module.config?.resources ?? [])].flatMap(([block, config]) => {
      const attribute = nameAttribute(block);
      if (attribute === undefined) return [];
      const repetition = module.repetition(config);
      return (repetition.keys() ?? []).flatMap((key) => {
        const text = (field: string): string | undefined =>
          textAt((member) => evaluateMember(config.body, member, repetition.scopeOf(key)) ?? NULL, field);
        const name = text(attribute);
        return name ? { name, account: text('account_id') } : [];
      });
    }),
  );
}

function nameAttribute(block: string): string | undefined {
  return WORKER_TYPES.get(block.slice(0, block.indexOf('.')));
}

function declaresWorkers({ resources, calls }: ModuleConfig): boolean {
  return [...resources.keys()].some(nameAttribute) || [...calls.values()].some(({ module }) => declaresWorkers(module));
}
