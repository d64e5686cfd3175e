import { appendTo, lazy } from '../../base/collections.js';
import type { Base } from '../../plan/base/base.js';
import type { Checkout, Plan } from '../../plan/model.js';
import { staticModules } from '../declarations.js';
import type { ModuleConfig } from '../source/config.js';
import { moduleFromHcl } from '../source/from-hcl.js';
import { stateEdit } from './backend.js';
import { loadBaseSource } from './base-source.js';
import { Edits, type Blend, type Edit } from './edit.js';
import { Expressions } from './expressions.js';
import { ReadFiles } from './files.js';
import { defaultOf, Inputs, type VariableFile } from './inputs.js';
import { Modules, type VariantConfig } from './modules.js';
import { providerBumps, type ProviderBump } from './provider-versions.js';
import { UnitSettings } from './unit-settings.js';
import { assignmentsIn, variableFilesOf } from './variable-files.js';

/** What a pull request does to one plan's configuration, as edits. */
export interface Difference {
  readonly plan: Plan;
  readonly edits: Edits;
  /** Undefined if the base has no such root module. */
  readonly baseConfig: ModuleConfig | undefined;
  readonly config: Blend<VariantConfig>;
  readonly inputs: Inputs;
  readonly files: ReadFiles;
  /** Of the head, under Terragrunt. */
  readonly unit: UnitSettings | undefined;
  /** A file of the configuration that no commit holds, so that the base's side of it is a guess. */
  readonly generated: string | undefined;
  readonly owned: Modules['owned'];
  readonly stateEdit: Edit | undefined;
  readonly moduleBumps: ReadonlyMap<string, Edit>;
  readonly providerBumps: ReadonlyMap<string, ProviderBump>;
}

const NO_MODULE = lazy(() =>
  moduleFromHcl({ directory: '.', downloaded: false, primary: [], overrides: [], gap: undefined }, (): ModuleConfig =>
    NO_MODULE(),
  ),
);

/** Gives a reason instead, where a side cannot be read. Throws an `InputError` if the base cannot be reached. */
export async function readDifference(plan: Plan, head: ModuleConfig, base: Base): Promise<Difference | string> {
  const unit = plan.copiedFrom && new UnitSettings(plan, plan.checkout);
  const unitInput = (name: string): ReturnType<UnitSettings['input']> => unit?.input(name);
  const names = variableFilesOf(
    plan,
    head,
    base,
    (name) => unitInput(name) ?? defaultOf(head.variables.get(name)?.default),
  );

  const read = (checkout: Checkout): Difference | string => {
    const baseConfig = loadBaseSource(plan, head, base, checkout);
    const sides = names.map((name) => ({
      name,
      base: assignmentsIn(checkout, name),
      head: assignmentsIn(plan.checkout, name),
    }));
    const edits = new Edits();
    const expressions = new Expressions(edits);
    const old = baseConfig ?? NO_MODULE();
    const bumps = providerBumps(plan, { config: old, checkout }, head, expressions);

    const [headGap, baseGap] = [gapIn(head), gapIn(old)];
    if (headGap ?? baseGap) return headGap ?? `in the base, ${baseGap}`;
    const unparsed = sides.find((file) => !file.base || !file.head);
    if (unparsed) return `${unparsed.name} does not parse${unparsed.head ? ' in the base' : ''}`;

    const modules = new Modules(expressions, (file = '') => base.changes.get(file) === 'added');
    const config = modules.blend(old, head) ?? ((): ModuleConfig => head);
    const inputs = new Inputs(plan, head, sides as VariableFile[], expressions, unitInput);
    expressions.findTwins();
    const { owned, bumps: moduleBumps } = modules;
    for (const [name, blends] of inputs.assignments) for (const blend of blends) appendTo(owned, `var.${name}`, blend);
    for (const [prefix, edit] of moduleBumps) appendTo(owned, `${prefix}#source`, (has) => has(edit));
    for (const [name, { edit }] of bumps) appendTo(owned, `#version.${name}`, (has) => has(edit));
    const moved = baseConfig && stateEdit(baseConfig, head, expressions);
    if (moved) appendTo(owned, '#source', (has) => has(moved));
    const files = new ReadFiles(base, edits);
    // What Terragrunt generates is compared where it is written.
    const generated = unit ? undefined : generatedFileIn(head, base);
    return {
      generated,
      plan,
      edits,
      baseConfig,
      config,
      inputs,
      files,
      unit,
      owned,
      stateEdit: moved,
      moduleBumps,
      providerBumps: bumps,
    };
  };
  return base.read(read);
}

const SETS_VALUES = new Set(['resource', 'data', 'module', 'locals', 'variable']);

function generatedFileIn(root: ModuleConfig, base: Base): string | undefined {
  const files = staticModules(root, undefined).flatMap(({ config }) => config.files);
  return files.find(
    ({ path, syntax }) =>
      path && base.isUntracked(path) && syntax.body.blocks.some(({ type }) => SETS_VALUES.has(type)),
  )?.path;
}

function gapIn(root: ModuleConfig): string | undefined {
  const gaps = staticModules(root, undefined).map(({ config: { gap, blocks } }) => blocks && gap);
  return gaps.find(Boolean)?.reason;
}
