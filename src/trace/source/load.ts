import path from 'node:path';
import { InputError } from '../../base/errors.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import type { HclFile } from '../../hcl/ast.js';
import type { ModuleConfigJson } from '../../plan/json-format.js';
import type { ArchivedModule, Plan } from '../../plan/model.js';
import type { ModuleConfig } from './config.js';
import { configurationNames, parseModuleFiles } from './files.js';
import { moduleFromHcl } from './from-hcl.js';
import { isLocalSource, moduleFromPlanJson } from './from-plan-json.js';

const MOST_MODULE_CALLS = 20_000;
const DEEPEST_MODULE = 64;

/** `directory` is where a local source points; a downloaded module has none. */
type FindModule = (key: string, directory: string | undefined) => ArchivedModule | undefined;

export function loadSavedSource(plan: Plan): ModuleConfig | undefined {
  return loadTree(plan, (key) => plan.archive?.modules.get(key));
}

export function loadCheckoutSource(plan: Plan): ModuleConfig | undefined {
  const installed = installedModules(plan);
  return loadTree(plan, (key, local) => {
    const directory = local ?? installed.get(key);
    if (directory === undefined) return undefined;
    const folder = path.resolve(plan.rootDirectory, directory);
    const names = (plan.checkout.list(folder) ?? []).filter((entry) => !entry.isDirectory).map((entry) => entry.name);
    const files = new Map<string, string>();
    for (const name of configurationNames(names, plan.engine)) {
      const text = plan.checkout.readText(path.join(folder, name));
      if (text !== undefined) files.set(name, text);
    }
    return { directory, files };
  });
}

export function loadTree(plan: Plan, find: FindModule, parsed = new Map<string, HclFile>()): ModuleConfig | undefined {
  let calls = 0;
  const load = (names: string[], directory: string | undefined, json?: ModuleConfigJson): ModuleConfig | undefined => {
    if (++calls > MOST_MODULE_CALLS || names.length > DEEPEST_MODULE) {
      throw new InputError(
        `The configuration has more than ${MOST_MODULE_CALLS} module calls, or nests them more than ${DEEPEST_MODULE} deep.`,
        'Look for a module that calls itself, or split the configuration.',
      );
    }
    const found = find(names.join('.'), directory);
    if (!found?.files.size) return undefined;
    const module = moduleFromHcl(parseModuleFiles(plan, found.directory, found.files, parsed), (name, source) => {
      const local = isLocalSource(source) ? path.posix.join(found.directory, source.replaceAll('\\', '/')) : undefined;
      const childJson =
        json?.module_calls && Object.hasOwn(json.module_calls, name) ? json.module_calls[name] : undefined;
      return (
        load([...names, name], local, childJson?.module) ?? moduleFromPlanJson(childJson?.module, local === undefined)
      );
    });
    return module.gap ? withGapFilled(module, moduleFromPlanJson(json, module.downloaded)) : module;
  };
  return load([], '.', plan.json.configuration?.root_module);
}

/** A file that does not parse must not hide the findings that plan JSON alone would give. */
function withGapFilled(module: ModuleConfig, recorded: ModuleConfig): ModuleConfig {
  return {
    ...module,
    variables: new Map([...recorded.variables, ...module.variables]),
    outputs: new Map([...recorded.outputs, ...module.outputs]),
    resources: new Map([...recorded.resources, ...module.resources]),
    calls: new Map([...recorded.calls, ...module.calls]),
  };
}

/** Where `terraform init` put each module. A manifest that cannot be read leaves them to plan JSON. */
function installedModules(plan: Plan): Map<string, string> {
  const text = plan.checkout.readText(path.join(plan.rootDirectory, '.terraform', 'modules', 'modules.json'));
  let modules: Json | undefined;
  try {
    modules = child(JSON.parse(text ?? '{}') as Json, 'Modules');
  } catch {
    return new Map();
  }
  const directories = new Map<string, string>();
  for (const { Key: key, Dir: directory } of [modules].flat().filter(isJsonObject)) {
    if (typeof key === 'string' && typeof directory === 'string') directories.set(key, directory.replaceAll('\\', '/'));
  }
  return directories;
}
