import type { Plan } from '../plan/model.js';
import { hasOtherKeys, readsFiles } from './instances/contradiction.js';
import type { ModuleInstance } from './instances/module.js';
import { populate } from './instances/populate.js';
import type { SourceKind } from './model.js';
import { blockKey, type ModuleConfig } from './source/config.js';
import { rootFromPlanJson } from './source/from-plan-json.js';
import { loadCheckoutSource, loadSavedSource } from './source/load.js';
import { findDifference } from './source/staleness.js';
import { withConfiguration } from './source/to-plan-json.js';

export interface ChosenSource {
  readonly kind: SourceKind;
  readonly config: ModuleConfig;
  readonly root: ModuleInstance;
  /** The first block in which the checkout was found to differ from the plan. */
  readonly staleAt?: string | undefined;
}

/** The saved plan's own HCL; else the checkout's, if that is what was planned; else what plan JSON says of it. */
export function chooseSource(plan: Plan): ChosenSource {
  const saved = loadSavedSource(plan);
  if (saved) {
    const whole = plan.direct ? withConfiguration(plan, saved) : plan;
    return { kind: 'saved-plan', config: saved, root: populate(whole, saved, !readsFiles(saved)) };
  }

  const checkedOut = loadCheckoutSource(plan);
  const recorded = plan.json.configuration?.root_module;
  let staleAt = checkedOut && recorded && findDifference(checkedOut, recorded);
  if (checkedOut && staleAt === undefined) {
    const root = populate(plan, checkedOut, false);
    staleAt = blockWithOtherKeys(root);
    if (staleAt === undefined) return { kind: 'working-directory', config: checkedOut, root };
  }
  const config = rootFromPlanJson(plan.json);
  return { kind: 'plan-json', config, root: populate(plan, config, true), staleAt };
}

function blockWithOtherKeys(root: ModuleInstance): string | undefined {
  for (const { module, resource } of root.world.instances.values()) {
    const block = blockKey(resource.mode, resource.type, resource.name);
    if (hasOtherKeys(module, block)) return module.prefix + block;
  }
  return undefined;
}
