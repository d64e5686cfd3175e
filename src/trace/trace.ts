import { groupBy, lazy } from '../base/collections.js';
import type { Plan } from '../plan/model.js';
import { chooseSource } from './choose-source.js';
import { blockAt, blockOf, declarationsOf, rowsOf, staticModules } from './declarations.js';
import { evaluateMember } from './evaluate/body.js';
import { evaluateConstant } from './evaluate/constant.js';
import type { ModuleInstance } from './instances/module.js';
import { visitSecretSources } from './instances/secret-sources.js';
import type { Output, ProviderBlock, Trace } from './model.js';
import { invocationsOf } from './secrets/invocations.js';
import { locationOf, siteAlong, writtenNames, type ModuleConfig } from './source/config.js';
import { referencesIn } from './source/references.js';

export function tracePlan(given: Plan, { kind, config, root, staleAt } = chooseSource(given)): Trace {
  const { world } = root;
  const { plan } = world;
  const instances = [...world.instances.values()];
  const modules = staticModules(config, plan.callSite);
  const byType = lazy(() => groupBy(instances, ({ resource }) => (resource.mode === 'managed' ? resource.type : '')));
  const withSecrets = lazy(() => {
    visitSecretSources(root);
    return world;
  });

  const problems = modules.flatMap(({ config: { gap, files } }) =>
    gap && (gap.location || files.length > 0) ? [gap] : [],
  );
  if (staleAt !== undefined) {
    const reason = `the checkout differs from what was planned, first at ${staleAt}, so only plan JSON was traced`;
    problems.push({ reason, location: undefined });
  }
  if (plan.direct?.doubt) problems.push({ reason: plan.direct.doubt, location: undefined });
  return {
    plan,
    source: kind,
    root,
    get problems() {
      return [...problems, ...world.meter.doubts.values()];
    },
    instances,
    files: new Map(
      modules.flatMap((module) => module.config.files.flatMap((file) => (file.path ? [[file.path, file]] : []))),
    ),
    instance: (address) => world.instances.get(address),
    invocations: () => invocationsOf(root),
    ofType: (type) => byType().get(type) ?? [],
    outputs: lazy(() => outputsOf(root)),
    providers: lazy(() => [...root.descendants(configuresProviders)].flatMap(providersOf)),
    requiredVersions: lazy(() =>
      modules.flatMap(({ config: { requiredVersions }, callSite }) =>
        requiredVersions.flatMap((argument) => {
          const value = evaluateConstant(argument.expression);
          return value.kind === 'string'
            ? [{ constraint: value.value, location: locationOf(argument) ?? callSite }]
            : [];
        }),
      ),
    ),
    secretSources: () => withSecrets().secretSources,
    markedValues: () => withSecrets().markedValues,
    unmarkedSecrets: () => withSecrets().unmarkedSecrets,
    rowsOf: (address) => rowsOf(root, address),
    declarationsOf: (address) => declarationsOf(config, address),
    block: (address) => blockOf(config, address),
    blockAt: (file, line) => blockAt(modules, file, line),
  };
}

function outputsOf(root: ModuleInstance): Output[] {
  return [...(root.config?.outputs ?? [])].map(([name, output]) => ({
    name,
    address: `output.${name}`,
    sensitive: output.sensitive,
    location: root.locateSite(output.value ?? output),
    references: () => referencesIn(output.value?.expression),
    value: () => root.outputSource(name),
  }));
}

function configuresProviders(config: ModuleConfig): boolean {
  return config.providers.length > 0 || [...config.calls.values()].some(({ module }) => configuresProviders(module));
}

function providersOf(module: ModuleInstance): ProviderBlock[] {
  return (module.config?.providers ?? []).map(({ name, alias, body }) => ({
    address: `${module.prefix}provider.${name}${alias === undefined ? '' : `.${alias}`}`,
    name,
    argumentNames: () => writtenNames(body),
    argument: (member) => evaluateMember(body, member, module.scope),
    locate: (path = []) => module.locateSite(siteAlong(body, path)),
  }));
}
