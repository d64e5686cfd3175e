import path from 'node:path';
import { HclSyntaxError, type Attribute } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import type { Base } from '../../plan/base/base.js';
import type { Checkout, Plan } from '../../plan/model.js';
import { repositoryOf } from '../../plan/terragrunt/originals.js';
import { DEFAULT_WORKSPACE, differingSettings, isSameState, type StateName } from '../../providers/backends.js';
import { homeOf } from '../stacks/sharers.js';
import { plannedState, writtenState, type WrittenState } from '../stacks/state-name.js';
import { deletedStacks } from './deleted.js';

/** How a pull request changes where a stack's state is kept. Names only. */
export interface Relocation {
  /** The backends' types. `from` is undefined where the base has no backend. */
  readonly from: string | undefined;
  readonly to: string | undefined;
  /** Within one backend: the settings that differ. */
  readonly settings: readonly string[];
  /** The base does not say in full where its state is. */
  readonly isPartial: boolean;
  /** The folder that the stack had, if it has moved. */
  readonly formerName?: string | undefined;
  readonly location: { readonly file: string; readonly line: number } | undefined;
}

const SETTINGS_FILE = /\.(tfbackend|hcl|conf|config|cfg)$|backend/;

export async function relocationOf(plan: Plan, base: Base): Promise<Relocation | undefined> {
  const checkout = repositoryOf(plan.checkout);
  const home = homeOf(plan);
  const read = (from: Checkout): WrittenState | undefined =>
    writtenState(from, home, plan.archive?.workspace() ?? DEFAULT_WORKSPACE, plan.engine);
  const own = await base.read(read);
  const former = own ? undefined : (await deletedStacks(base, checkout)).find(({ successor }) => successor === home);
  const old = own ?? former?.state;
  const now = former ? writtenState(checkout, home, DEFAULT_WORKSPACE, plan.engine) : read(checkout);
  if (!old?.backend || !now?.backend) return undefined;

  const isSame = isSameState(old, now);
  const planned = plannedState(plan);
  // What the checkout leaves to init, the saved plan knows.
  if (isSame === undefined && planned && isSameState(old, planned) === true) return undefined;
  const names = [...now.settings.keys()].filter((name) => now.settings.get(name) !== old.settings.get(name));
  const settings = old.backend !== now.backend ? [] : isSame === false ? differingSettings(old, now) : names;
  const relocation = {
    from: old.location && old.backend,
    to: now.location && now.backend,
    isPartial: !old.location || old.place.includes(undefined),
    formerName: former?.name,
  };
  if (isSame ?? settings.length === 0) {
    const edited = planned?.backend === now.backend ? await editedSettingsFile(planned, base, checkout) : undefined;
    return edited && { ...relocation, isPartial: true, ...edited };
  }
  const location = now.location && { ...now.location, line: now.lines.get(settings[0] ?? '') ?? now.location.line };
  return { ...relocation, settings, location };
}

/** A file for `init -backend-config` that gave this plan its settings, and gave other ones in the base. */
async function editedSettingsFile(
  { settings: planned }: StateName,
  base: Base,
  checkout: Checkout,
): Promise<Pick<Relocation, 'settings' | 'location'> | undefined> {
  for (const [file, change] of base.changes) {
    if (change !== 'edited' || !SETTINGS_FILE.test(file)) continue;
    const read = (from: Checkout): Attribute[] =>
      argumentsIn(from.readText(path.resolve(checkout.root, file)) ?? '').filter(({ name }) => planned.has(name));
    const now = read(checkout);
    if (now.length === 0 || now.some((argument) => textOf(argument) !== planned.get(argument.name))) continue;
    const old = await base.read(read);
    const edited = now.filter((one) => old.some((other) => other.name === one.name && textOf(other) !== textOf(one)));
    if (edited[0]) return { settings: edited.map(({ name }) => name), location: { file, line: edited[0].range.line } };
  }
  return undefined;
}

function argumentsIn(text: string): readonly Attribute[] {
  try {
    return parseNative(text).body.attributes;
  } catch (error) {
    if (error instanceof HclSyntaxError) return [];
    throw error;
  }
}

function textOf({ value }: Attribute): string | undefined {
  return value.kind === 'literal' ? String(value.value) : undefined;
}
