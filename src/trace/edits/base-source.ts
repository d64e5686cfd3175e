import path from 'node:path';
import { kept } from '../../base/collections.js';
import type { Base } from '../../plan/base/base.js';
import type { ArchivedModule, Checkout, Plan } from '../../plan/model.js';
import { relativeName } from '../../plan/paths.js';
import type { ModuleConfig } from '../source/config.js';
import { configurationNames } from '../source/files.js';
import { loadTree } from '../source/load.js';
import { withLineEndsOf } from './texts.js';

/**
 * The planned modules, with the files that differ as the base has them. The head's copy of a downloaded module stands in
 * for the base's. Undefined if the base has no such root module.
 */
export function loadBaseSource(
  plan: Plan,
  head: ModuleConfig,
  { changes }: Base,
  checkout: Checkout,
): ModuleConfig | undefined {
  const planned = [...modulesIn(head, [])].filter(({ config }) => config.files.length > 0);
  const byFolder = new Map(planned.map(({ config }) => [config.directory, config]));
  const byKey = new Map(planned.map(({ key, config }) => [key, config]));
  /** By where Terraform would have found it: the repository's name for a file that only the base has. */
  const restored = new Map<string, string>();
  const found = new Map<string, ArchivedModule>();

  const filesIn = (directory: string): ArchivedModule => {
    const own = byFolder.get(directory)?.files ?? [];
    const absolute = path.resolve(plan.rootDirectory, directory);
    const files = new Map<string, string>();
    for (const { name, path: file = '', text } of own) {
      const old = changes.has(file) ? checkout.readText(path.join(checkout.root, file)) : text;
      // What cannot be read must not pass for a file without blocks.
      if (changes.get(file) !== 'added') files.set(path.posix.basename(name), withLineEndsOf(text, old ?? '{'));
    }
    const homes =
      own.length > 0
        ? own.flatMap((file) => (file.path ? [path.posix.dirname(file.path)] : []))
        : [relativeName(checkout.root, absolute)];
    for (const home of new Set(homes)) {
      const names = (checkout.list(path.join(checkout.root, home)) ?? []).filter((entry) => !entry.isDirectory);
      for (const name of configurationNames(
        names.map((entry) => entry.name),
        plan.engine,
      )) {
        const file = path.posix.join(home, name);
        if (files.has(name) || (own.length > 0 && changes.get(file) !== 'removed')) continue;
        files.set(name, checkout.readText(path.join(checkout.root, file)) ?? '{');
        restored.set(path.join(absolute, name), file);
      }
    }
    return { directory, files };
  };

  const repositoryPath = (file: string): string | undefined => restored.get(file) ?? plan.checkout.repositoryPath(file);
  return loadTree(
    { ...plan, checkout: { ...plan.checkout, repositoryPath } },
    (key, local) => {
      const directory = local ?? byKey.get(key)?.directory;
      return directory === undefined ? undefined : kept(found, directory, filesIn);
    },
    new Map(planned.flatMap(({ config }) => config.files.map(({ text, syntax }) => [text, syntax]))),
  );
}

function* modulesIn(config: ModuleConfig, names: readonly string[]): Generator<{ config: ModuleConfig; key: string }> {
  yield { config, key: names.join('.') };
  for (const [name, { module }] of config.calls) yield* modulesIn(module, [...names, name]);
}
