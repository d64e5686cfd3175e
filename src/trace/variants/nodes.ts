import { withoutKeys } from '../../base/address.js';
import { kept, lazy } from '../../base/collections.js';
import type { Call, Expression } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import { READS_PATH } from '../../providers/defaults.js';
import { STATEMENTS } from '../edits/modules.js';
import {
  writtenNames,
  type Argument,
  type BodyConfig,
  type ModuleConfig,
  type RepeatedConfig,
} from '../source/config.js';
import { unquoted } from '../source/traversal.js';
import type { Study } from './study.js';

// The configuration of both sides as a graph. A node is an address without keys, such as `module.a.local.b`. After a `#`
// comes a member of the block, `*` for all of them, or nothing for the question of which instances it has.

/** Stands for every data file and template; followed by a text, for those whose names end in it. */
export const FILES = '#files';

const NODE = /^((?:module\.[^.#]+\.)*)([^#]*)(?:#(.*))?$/s;
const READS_FILES = /^(core::)?(file|templatefile)/;
const META = ['count', 'for_each', 'lifecycle', 'depends_on', 'provider'];

export class Nodes {
  private readonly modules = new Map<string, readonly ModuleConfig[]>();

  constructor(private readonly study: Study) {}

  /** What a node refers to. */
  next(node: string): string[] {
    const [, prefix = '', name = '', member] = NODE.exec(node) ?? [];
    const configs = this.configsAt(prefix);
    const [, parent = '', call] = /^(.*)(module\.[^.]+)\.$/s.exec(prefix) ?? [];
    const inCaller = (suffix: string): string[] => (call === undefined ? [] : [`${parent}${call}#${suffix}`]);
    const inUnit = prefix === '' && this.study.head.unit ? [FILES] : [];
    const references = (args: readonly (Argument | undefined)[]): string[] => this.referencesOf(prefix, args);
    const [, kind, key = ''] = /^(var|local|output|provider|module)\.(.*)$/s.exec(name) ?? [];

    if (name === '') {
      if (member === 'source') return call === undefined ? inUnit : [`${parent}#source`];
      if (member !== '*') return [];
      return configs.flatMap(({ resources, calls }) => [
        ...[...resources.keys()].filter((block) => !block.startsWith('data.')).map((block) => prefix + block),
        ...[...calls.keys()].map((child) => `${prefix}module.${child}.#*`),
      ]);
    }
    if (kind === 'var') return [...inCaller(key), ...inUnit, ...(call === undefined ? [] : [`${prefix}#source`])];
    if (kind === 'local') return references(configs.map(({ locals }) => locals.get(key)));
    if (kind === 'output') {
      if (member !== undefined) return [`${prefix}#source`];
      return [
        ...references(configs.map(({ outputs }) => outputs.get(key)?.value)),
        `${prefix}#source`,
        ...inCaller(''),
      ];
    }
    if (kind === 'provider') {
      const blocks = configs.flatMap(({ providers }) =>
        providers.filter((block) => block.name === key.replace(/\..*/, '')),
      );
      const isOwn = (block: (typeof blocks)[number]): boolean =>
        [block.name, block.alias].filter(Boolean).join('.') === key;
      if (member === undefined) return references(blocks.filter(isOwn).flatMap(({ body }) => argumentsIn(body)));
      const aliases = blocks.map(({ alias }) => `${prefix}${name}${alias === undefined ? '' : `.${alias}`}`);
      return [
        prefix + name,
        ...aliases,
        ...(call === undefined ? [] : [`${parent}${name}#*`, ...inCaller('providers')]),
      ];
    }

    const blocks: RepeatedConfig[] = configs.flatMap(
      (config) => (kind ? config.calls.get(key) : config.resources.get(name)) ?? [],
    );
    const self = `${prefix}${name}#`;
    const providers = configs.flatMap(({ resources }) => resources.get(name)?.provider.replace(/.*:|\..*/g, '') ?? []);
    switch (member) {
      case undefined:
        // What the plan leaves as it is has the same attributes in every variant.
        return name.startsWith('data.') || this.changed().has(node) ? [self, `${self}*`] : [self];
      case '*': {
        const members = [...META, ...blocks.flatMap(({ body }) => writtenNames(body))];
        return [...members.map((each) => self + each), STATEMENTS];
      }
      case '':
        return [
          `${self}count`,
          `${self}for_each`,
          ...(blocks.some(({ enabled }) => enabled) ? [`${self}lifecycle`] : []),
          ...inCaller(''),
          `${prefix}#source`,
          ...providers.map((provider) => `#version.${provider}`),
        ];
      case 'count':
      case 'for_each':
        return references(blocks.map((block) => (member === 'count' ? block.count : block.forEach)));
      case 'lifecycle':
        return references([
          ...blocks.map(({ enabled }) => enabled),
          ...configs.flatMap(({ resources }) => itemsOf(resources.get(name)?.replaceTriggers)),
        ]);
      case 'depends_on': {
        if (!kind && !name.startsWith('data.')) return [];
        const named = references(blocks.flatMap(({ dependsOn }) => itemsOf(dependsOn)));
        return [...named.map((each) => each.replace(/(module\.[^.#]+)#$/, '$1.#*')), ...inCaller('depends_on')];
      }
      default: {
        if (member === 'provider' && !kind) return providers.map((provider) => `${prefix}provider.${provider}#*`);
        const readsPath = name.startsWith('data.') && READS_PATH.test(member);
        const written = references(blocks.flatMap(({ body }) => argumentsIn(body, [member])));
        return [...written, ...(kind ? [self] : []), ...(readsPath ? [FILES] : [])];
      }
    }
  }

  bodiesAt(address: string): BodyConfig[] {
    const [, prefix = '', name = ''] = NODE.exec(address) ?? [];
    return this.configsAt(prefix).flatMap(({ resources }) => resources.get(name)?.body ?? []);
  }

  /** The blocks of which the plan changes some instance. */
  readonly changed = lazy(() => {
    const addresses = [...this.study.changes.values()].flatMap(({ address, resource }) => [
      address,
      resource?.previousAddress ?? address,
    ]);
    return new Set(addresses.map(withoutKeys));
  });

  private configsAt(prefix: string): readonly ModuleConfig[] {
    return kept(this.modules, prefix, () => {
      const [, parent = '', name] = /^(.*)module\.([^.]+)\.$/s.exec(prefix) ?? [];
      const configs =
        name === undefined
          ? [this.study.head.root.config, this.study.base.root.config]
          : this.configsAt(parent).map(({ calls }) => calls.get(name)?.module);
      return [...new Set(configs)].filter((config) => config !== undefined);
    });
  }

  /** A name that a loop binds may be taken for a block, which is then simply not there. */
  private referencesOf(prefix: string, args: readonly (Argument | undefined)[]): string[] {
    const found: string[] = [];
    const visit = (node: Expression): void => {
      if (node.kind === 'call' && READS_FILES.test(node.name)) found.push(FILES + endOfName(node));
      const names: string[] = [];
      let start = node;
      for (; start.kind === 'attribute' || start.kind === 'index'; start = start.source) {
        if (start.kind === 'attribute') names.unshift(start.name);
        else visit(start.key);
      }
      if (start.kind === 'variable') found.push(...this.named(prefix, start.name, names));
      else if (start === node) childExpressions(node).forEach(visit);
      else visit(start);
    };
    for (const expression of new Set(args.map((argument) => argument?.expression))) if (expression) visit(expression);
    return found;
  }

  private named(prefix: string, root: string, [name, inner]: readonly string[]): string[] {
    if (name === undefined || root === 'each' || root === 'count') return [];
    if (root === 'path') return [`${prefix}#source`];
    if (root === 'data' || root === 'ephemeral') return [`${prefix}${root}.${name}.${inner}`];
    if (root !== 'module') return [root === 'resource' ? `${prefix}${name}.${inner}` : `${prefix}${root}.${name}`];
    const child = `${prefix}module.${name}`;
    const outputs = this.configsAt(`${child}.`).flatMap((config) => [...config.outputs.keys()]);
    const read = inner !== undefined && outputs.includes(inner) ? [inner] : outputs;
    return [`${child}#`, ...read.map((output) => `${child}.output.${output}`)];
  }
}

/** What is written of the end of a file's name, without its folders. */
function endOfName({ name, arguments: [file] }: Call): string {
  const last = file?.kind === 'template' ? file.parts.at(-1) : file;
  return last?.kind === 'literal' && !name.endsWith('fileset') ? String(last.value).replace(/^.*[/\\]/s, '') : '';
}

function argumentsIn(body: BodyConfig, names = writtenNames(body)): Argument[] {
  return names
    .flatMap((name) => [
      body.arguments.get(name) ?? [],
      ...(body.blocks.get(name) ?? []).flatMap((block) => [block.dynamic?.forEach ?? [], argumentsIn(block.body)]),
    ])
    .flat();
}

/** The references in a list of them, which JSON syntax writes in quotes. */
function itemsOf(list: Argument | undefined): Argument[] {
  return list?.expression.kind === 'tuple'
    ? list.expression.items.map((item) => ({ ...list, expression: unquoted(item) }))
    : [];
}
