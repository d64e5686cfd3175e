import path from 'node:path';
import { parseAddress, withoutKeys } from '../base/address.js';
import type { Span } from '../base/span.js';
import type { ModuleInstance } from './instances/module.js';
import type { Block, Declaration, Trace } from './model.js';
import { blockKey, locationOf, type ModuleConfig, type RepeatedConfig, type Site } from './source/config.js';
import { blockAddress } from './source/from-hcl.js';
import { outputReferences, referencesIn, referencesOfMember } from './source/references.js';

// Finds blocks by address or by line, without evaluating them.

export interface StaticModule {
  readonly config: ModuleConfig;
  /** Its address without keys, with a dot; empty for the root. */
  readonly prefix: string;
  /** The nearest call that leads here and is in the repository. */
  readonly callSite: Span | undefined;
}

export function staticModules(config: ModuleConfig, callSite: Span | undefined, prefix = ''): StaticModule[] {
  const nested = [...config.calls].flatMap(([name, call]) =>
    staticModules(call.module, locationOf(call.body) ?? callSite, `${prefix}module.${name}.`),
  );
  return [{ config, prefix, callSite }, ...nested];
}

export function declarationsOf(root: ModuleConfig, address: string): Declaration[] {
  const steps = withoutKeys(address).split('.');
  const declarations: Declaration[] = [];
  let config: ModuleConfig | undefined = root;
  let downloaded = root.downloaded;
  let at = 0;
  const declare = (end: number, site: Site | undefined): void => {
    declarations.unshift({ address: steps.slice(0, end).join('.'), location: locationOf(site), downloaded });
  };
  for (; steps[at] === 'module' && at + 1 < steps.length; at += 2) {
    const call: ReturnType<ModuleConfig['calls']['get']> = config?.calls.get(steps[at + 1] ?? '');
    declare(at + 2, call?.body);
    config = call?.module;
    downloaded = config?.downloaded ?? downloaded;
  }
  if (at < steps.length) declare(steps.length, config && siteOf(config, steps.slice(at)));
  return declarations;
}

function siteOf(config: ModuleConfig, steps: readonly string[]): Site | undefined {
  const [kind, name = '', alias] = steps;
  if (kind === 'output') return config.outputs.get(name);
  if (kind === 'var') return config.variables.get(name);
  if (kind === 'local') return config.locals.get(name);
  if (kind === 'provider') return config.providers.find((block) => block.name === name && block.alias === alias)?.body;
  return config.resources.get(steps.join('.'))?.body;
}

export function blockOf(config: ModuleConfig, address: string): Block | undefined {
  const [first, name = '', ...rest] = withoutKeys(address).split('.');
  const call = first === 'module' ? config.calls.get(name) : undefined;
  if (call && rest.length > 0) return blockOf(call.module, rest.join('.'));
  const block = call ?? config.resources.get(withoutKeys(address));
  if (!block) return undefined;
  const guard = config.resources.get(withoutKeys(address))?.preventDestroy;
  return {
    preventDestroy: guard && {
      isOn: guard.expression.kind === 'literal' ? String(guard.expression.value) === 'true' : undefined,
      location: locationOf(guard),
    },
    references: (member) => referencesOfMember(block.body, member),
    repeatedOver: referencesIn((block.count ?? block.forEach)?.expression),
    exports: () =>
      outputReferences(config).filter((reference) =>
        `${withoutKeys(reference)}.`.startsWith(`${withoutKeys(address)}.`),
      ),
    isArgument: (member) => block.body.arguments.has(member),
  };
}

export function blockAt(modules: readonly StaticModule[], name: string, line: number): ReturnType<Trace['blockAt']> {
  const wanted = path.posix.normalize(name.replaceAll('\\', '/'));
  const covers = ({ range }: { range: { line: number; endLine: number } }): boolean =>
    range.line <= line && line <= range.endLine;
  for (const { config, prefix, callSite } of modules) {
    const file = config.files.find((candidate) => candidate.name === wanted);
    const block = file?.syntax.body.blocks.findLast(covers);
    if (!file || !block) continue;
    const local = block.type === 'locals' ? block.body.attributes.find(covers) : undefined;
    return {
      address: prefix + (local ? `local.${local.name}` : (blockAddress(block) ?? block.type)),
      location: file.path === undefined ? callSite : { file: file.path, line },
      text: file.text.split(/\r?\n/)[line - 1] ?? '',
    };
  }
  return undefined;
}

export function rowsOf(root: ModuleInstance, address: string): ReturnType<Trace['rowsOf']> {
  const resource = parseAddress(address);
  const modules = resource?.modules ?? parseAddress(`${address}.any.any`)?.modules ?? [];
  const module = (resource ? modules : modules.slice(0, -1)).reduce(
    (parent, { name, key }) => parent.child(name, key),
    root,
  );
  const config: RepeatedConfig | undefined = resource
    ? module.config?.resources.get(blockKey(resource.mode, resource.type, resource.name))
    : module.config?.calls.get(modules.at(-1)?.name ?? '');
  const count = config?.count && module.repetition(config).value();
  return count?.kind === 'number' ? count.counted?.items.map((item) => item.row) : undefined;
}
