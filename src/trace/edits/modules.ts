import { withoutKeys } from '../../base/address.js';
import { appendTo } from '../../base/collections.js';
import { literalText } from '../source/bodies.js';
import type { Argument, BodyConfig, CallConfig, ModuleConfig } from '../source/config.js';
import { callConfig, outputConfig, providerConfig, resourceConfig, variableConfig } from '../source/from-hcl.js';
import { isLocalSource } from '../source/from-plan-json.js';
import { blendArgument, blendBlocks, blendMembers, membersAlone, withExpression, withMembers } from './bodies.js';
import { either, type Blend, type Edit } from './edit.js';
import type { Expressions } from './expressions.js';
import { addressIn, STATEMENT_KINDS, statementsOf, type Statements } from './statements.js';

/** Holds what either side defines, so that no choice of edits leaves a reference dangling. */
export interface VariantConfig extends ModuleConfig {
  /** The resources, `module.NAME` and `output.NAME` that this choice does not declare. */
  readonly absent?: ReadonlySet<string>;
  readonly statements?: Statements;
}

/** The node that owns the edits of all `moved`, `import` and `removed` blocks. */
export const STATEMENTS = '#statements';

const NO_BLOCKS = new Map<string, BodyConfig>();
const PREFIXES = { variable: 'var.', output: 'output.', resource: '', module: 'module.', provider: 'provider.' };

/** A block that is not the same on both sides, by each name that it has. */
type Blocks = Map<string, { body: Blend<BodyConfig>; base: string | undefined; head: string | undefined }>;

/** Compares two trees of modules, block by block, wherever in a module's files a block stands. */
export class Modules {
  /** By node, such as `module.a.local.b`, `aws_vpc.c#tags`, or `aws_vpc.c#` for whether that block is there. */
  readonly owned = new Map<string, Blend<unknown>[]>();
  /** By the prefix of a downloaded module: the edit that picks another version of it. */
  readonly bumps = new Map<string, Edit>();

  constructor(
    private readonly expressions: Expressions,
    private readonly isAdded: (file: string | undefined) => boolean,
  ) {}

  /** Undefined if they mean the same. `prefixes` are the module's addresses without keys: two if it was renamed. */
  blend(base: ModuleConfig, head: ModuleConfig, prefixes = ['']): Blend<VariantConfig> | undefined {
    if (!base.blocks || !head.blocks) return undefined;
    const own = (names: readonly string[], blend: Blend<unknown>): void => {
      for (const prefix of prefixes) for (const name of names) appendTo(this.owned, prefix + name, blend);
    };
    const presence = new Map<string, Blend<boolean>>();
    const blocksOf = (kind: keyof typeof PREFIXES): Blocks => this.blendBlocks(kind, base, head, own, presence);
    const [variables, outputs, resources] = [blocksOf('variable'), blocksOf('output'), blocksOf('resource')];
    const [providers, callBlocks] = [blocksOf('provider'), blocksOf('module')];
    const locals = this.blendLocals(base, head, own);
    const calls = this.blendCalls(base, head, callBlocks, prefixes, own);
    const statements = STATEMENT_KINDS.map((kind) => {
      const [old = [], current = []] = [base, head].map((side) => statementsOf(side, kind).map((body) => ({ body })));
      const blend = blendBlocks(old, current, this.expressions);
      if (blend) appendTo(this.owned, STATEMENTS, blend);
      return blend;
    });
    const sizes = [variables, outputs, resources, providers, locals, calls].map(({ size }) => size);
    if (!sizes.some(Boolean) && !statements.some(Boolean)) return undefined;

    return (has) => {
      const over = <Config>(
        unchanged: Iterable<readonly [string, Config]>,
        blocks: Blocks,
        read: (body: BodyConfig, key: string) => Config,
      ): Map<string, Config> =>
        new Map([...unchanged, ...[...blocks].map(([key, { body }]) => [key, read(body(has), key)] as const)]);
      const [moved = [], imported = [], removed = []] = STATEMENT_KINDS.map(
        (kind, at) => statements[at]?.(has).map(({ body }) => body) ?? statementsOf(head, kind),
      );
      const written = [...(head.blocks?.get('provider') ?? [])].map(
        ([key, body]) => [key, providerConfig(body, key)] as const,
      );
      const configured = [...over(written, providers, providerConfig)];
      return {
        ...head,
        variables: over(head.variables, variables, variableConfig),
        outputs: over(head.outputs, outputs, outputConfig),
        resources: over(head.resources, resources, resourceConfig),
        providers: configured
          .filter(([key]) => presence.get(`provider.${key}`)?.(has) !== false)
          .map(([, block]) => block),
        locals: new Map([...head.locals, ...[...locals].map(([name, local]) => [name, local(has)] as const)]),
        calls: new Map([...head.calls, ...[...calls].map(([name, call]) => [name, call(has)] as const)]),
        absent: new Set([...presence].filter(([, isThere]) => !isThere(has)).map(([name]) => name)),
        statements: { moved, import: imported, removed },
      };
    };
  }

  private blendBlocks(
    kind: keyof typeof PREFIXES,
    base: ModuleConfig,
    head: ModuleConfig,
    own: (names: readonly string[], blend: Blend<unknown>) => void,
    presence: Map<string, Blend<boolean>>,
  ): Blocks {
    const prefix = PREFIXES[kind];
    const [old = NO_BLOCKS, current = NO_BLOCKS] = [base, head].map(({ blocks }) => blocks?.get(kind));
    const formerNames = kind === 'resource' || kind === 'module' ? renames(head, prefix, old, current) : undefined;
    const renamed = new Set(formerNames?.values());
    const blocks: Blocks = new Map();
    for (const [key, body] of new Map([...old, ...current])) {
      if (renamed.has(key)) continue;
      const names = { base: old.has(key) ? key : formerNames?.get(key), head: current.has(key) ? key : undefined };
      const side = names.head === undefined ? 'base' : 'head';
      const former = side === 'head' && names.base !== undefined ? old.get(names.base) : undefined;
      const members = former
        ? blendMembers(former, body, this.expressions)
        : membersAlone(side, body, this.expressions);
      if (names.base === names.head && members.size === 0) continue;
      const keys = [...new Set([key, names.base ?? key])];
      for (const [member, blend] of members) {
        const isOneNode = kind !== 'resource' && kind !== 'module';
        own(
          keys.map((each) => prefix + each + (isOneNode ? '' : `#${member}`)),
          blend,
        );
      }
      for (const each of keys) {
        blocks.set(each, { body: withMembers(body, members) ?? ((): BodyConfig => body), ...names });
        if (names.base === names.head || kind === 'variable') continue;
        const edit = this.expressions.edits.atStart(side, body);
        const isThere: Blend<boolean> = (has) => has(edit) === (each === names.head);
        presence.set(prefix + each, isThere);
        own([prefix + each + (kind === 'provider' ? '' : '#')], isThere);
      }
    }
    return blocks;
  }

  private blendLocals(
    base: ModuleConfig,
    head: ModuleConfig,
    own: (names: readonly string[], blend: Blend<unknown>) => void,
  ): Map<string, Blend<Argument>> {
    const locals = new Map<string, Blend<Argument>>();
    for (const [name, local] of new Map([...base.locals, ...head.locals])) {
      const [old, side] = [base.locals.get(name), head.locals.has(name) ? ('head' as const) : ('base' as const)];
      const blend =
        old && side === 'head'
          ? blendArgument(old, local, this.expressions)
          : withExpression(local, this.expressions.alone(side, local));
      if (!blend) continue;
      locals.set(name, blend);
      own([`local.${name}`], blend);
    }
    return locals;
  }

  private blendCalls(
    base: ModuleConfig,
    head: ModuleConfig,
    blocks: Blocks,
    prefixes: readonly string[],
    own: (names: readonly string[], blend: Blend<unknown>) => void,
  ): Map<string, Blend<CallConfig>> {
    const calls = new Map<string, Blend<CallConfig>>();
    for (const [name, call] of new Map([...base.calls, ...head.calls])) {
      const block = blocks.get(name);
      const [from = '', to = ''] = block ? [block.base, block.head] : [name, name];
      const [old, current] = [base.calls.get(from)?.module, head.calls.get(to)?.module];
      let module: Blend<ModuleConfig> | undefined;
      if (old && current) {
        const inner = prefixes.map((prefix) => `${prefix}module.${name}.`);
        const [before, after] = [base.blocks?.get('module')?.get(from), head.blocks?.get('module')?.get(to)];
        const edit = before && after && this.sourceEdit(before, after);
        const isDownloaded = [before, after].some((body) => body && !isLocalSource(literalText(body, 'source')));
        const isOther = old.directory !== current.directory && !current.files.every(({ path }) => this.isAdded(path));
        if (edit && isDownloaded) for (const prefix of inner) this.bumps.set(prefix, edit);
        else if (edit && isOther)
          module = either(
            edit,
            () => old,
            () => current,
          );
        else module = this.blend(old, current, inner);
        // A folder that was renamed holds the same module, and the files that it reads.
        if (edit && !isDownloaded && !isOther) {
          const renamed = module ?? ((): ModuleConfig => current);
          module = (has) => ({ ...renamed(has), directory: (has(edit) ? current : old).directory });
        }
        if (edit && module) own([`module.${name}.#source`], (has) => has(edit));
      }
      if (!block && !module) continue;
      const child = module ?? ((): ModuleConfig => current ?? call.module);
      calls.set(name, (has) => (block ? callConfig(block.body(has), child(has)) : { ...call, module: child(has) }));
    }
    return calls;
  }

  private sourceEdit(base: BodyConfig, head: BodyConfig): Edit | undefined {
    const name = ['source', 'version'].find((each) => literalText(base, each) !== literalText(head, each));
    if (name === undefined) return undefined;
    const written = head.arguments.get(name);
    return this.expressions.edits.atStart(written ? 'head' : 'base', written ?? base.arguments.get(name) ?? base);
  }
}

/** By its new name, the old name of each block that a `moved` block renames. */
function renames(
  head: ModuleConfig,
  prefix: string,
  old: ReadonlyMap<string, BodyConfig>,
  current: ReadonlyMap<string, BodyConfig>,
): Map<string, string> {
  const byOldName = new Map<string, string>();
  for (const statement of statementsOf(head, 'moved')) {
    const [from, to] = [withoutKeys(addressIn(statement, 'from')), withoutKeys(addressIn(statement, 'to'))];
    if (!from.startsWith(prefix) || !to.startsWith(prefix)) continue;
    const [before, after] = [from.slice(prefix.length), to.slice(prefix.length)];
    if (old.has(before) && !current.has(before) && current.has(after) && !old.has(after)) byOldName.set(before, after);
  }
  return new Map([...byOldName].map(([before, after]) => [after, before]));
}
