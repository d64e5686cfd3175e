import path from 'node:path';
import { kept } from '../../base/collections.js';
import { HclSyntaxError } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import type { Checkout, Plan } from '../../plan/model.js';
import { relativeName } from '../../plan/paths.js';
import type { Argument, ModuleConfig } from '../source/config.js';
import { editsIn, type Edit } from './edit.js';
import type { Expressions } from './expressions.js';

export interface ProviderBump {
  readonly edit: Edit;
  /** False where only a constraint changed, which the locked version may have met before. */
  readonly isSure: boolean;
}

/** By a provider's name without its namespace: the edit that picks another version. A constraint leads, and the lock follows. */
export function providerBumps(
  plan: Plan,
  base: { config: ModuleConfig; checkout: Checkout },
  head: ModuleConfig,
  expressions: Expressions,
): Map<string, ProviderBump> {
  const lockFile = path.join(plan.copiedFrom?.unit ?? plan.rootDirectory, '.terraform.lock.hcl');
  const [oldLocks, locks] = [lockedVersions(base.checkout, lockFile), lockedVersions(plan.checkout, lockFile)];
  const bumps = new Map<string, ProviderBump>();
  const isRelocked = (name: string): boolean =>
    oldLocks.has(name) && oldLocks.get(name)?.version !== locks.get(name)?.version;

  const visit = (old: ModuleConfig, current: ModuleConfig): void => {
    const before = constraintsOf(old);
    for (const [name, constraint] of constraintsOf(current)) {
      const former = before.get(name);
      const blend = former && expressions.blend(former, constraint);
      const edit = blend && editsIn(blend)[0];
      if (edit) kept(bumps, name, () => ({ edit, isSure: isRelocked(name) || !locks.has(name) }));
    }
    for (const [name, { module }] of current.calls) {
      const former = old.calls.get(name)?.module;
      if (former?.directory === module.directory) visit(former, module);
    }
  };
  visit(base.config, head);
  const file = relativeName(plan.checkout.root, lockFile);
  for (const [name, { line }] of locks)
    if (isRelocked(name)) kept(bumps, name, () => ({ edit: expressions.edits.at('head', file, line), isSure: true }));
  return bumps;
}

function constraintsOf({ blocks }: ModuleConfig): ReadonlyMap<string, Argument> {
  return blocks?.get('required_providers')?.get('')?.arguments ?? new Map();
}

function lockedVersions(checkout: Checkout, file: string): Map<string, { version: unknown; line: number }> {
  try {
    return new Map(
      parseNative(checkout.readText(file) ?? '').body.blocks.flatMap(({ labels: [source = ''], body }) => {
        const value = body.attributes.find(({ name }) => name === 'version')?.value;
        return value?.kind === 'literal'
          ? [[path.posix.basename(source), { version: value.value, line: value.range.line }]]
          : [];
      }),
    );
  } catch (error) {
    if (error instanceof HclSyntaxError) return new Map();
    throw error;
  }
}
