import { kept } from '../../base/collections.js';
import type { Path } from '../../base/path.js';
import type { Block, Expression } from '../../hcl/ast.js';
import { firstBlock, literalText, overrideBody, readBody, without } from './bodies.js';
import type {
  Argument,
  BodyConfig,
  CallConfig,
  OutputConfig,
  ProviderConfig,
  ResourceConfig,
  ModuleConfig,
  RepeatedConfig,
  SourceFile,
  VariableConfig,
} from './config.js';
import type { ModuleFiles } from './files.js';
import { staticPath, unquoted } from './traversal.js';

const SHARED_META = ['count', 'for_each', 'depends_on', 'lifecycle'];
const RESOURCE_META = [...SHARED_META, 'provider', 'provisioner', 'connection'];
const CALL_META = [...SHARED_META, 'source', 'version', 'providers'];
const SETTINGS = ['required_providers', 'backend', 'cloud'];
/** Blocks that have no name. */
const STATEMENTS = ['moved', 'import', 'removed'];
const RESOURCE_PREFIXES = new Map([
  ['resource', ''],
  ['data', 'data.'],
  ['ephemeral', 'ephemeral.'],
  ['action', 'action.'],
]);

/** The address of a top-level block within its module, for the kinds that have one. */
export function blockAddress({ type, labels }: Block): string | undefined {
  const prefix = RESOURCE_PREFIXES.get(type);
  if (prefix !== undefined) return prefix + labels.join('.');
  if (type === 'variable') return `var.${labels.join('.')}`;
  return ['module', 'output', 'provider', 'check'].includes(type) ? [type, ...labels].join('.') : undefined;
}

export function moduleFromHcl(
  { directory, downloaded, primary, overrides, gap }: ModuleFiles,
  loadChild: (name: string, source: string | undefined) => ModuleConfig,
): ModuleConfig {
  const files = [...primary, ...overrides];
  const merged = new Map<string, Map<string, BodyConfig>>();
  const locals = new Map<string, Argument>();
  const requiredVersions: Argument[] = [];

  const add = (block: Block, file: SourceFile): void => {
    const body = readBody(block, file);
    if (block.type === 'check') {
      for (const scoped of block.body.blocks) if (scoped.type === 'data') add(scoped, file);
    } else if (block.type === 'locals') {
      for (const [name, argument] of body.arguments) locals.set(name, argument);
    } else if (block.type === 'terraform') {
      const constraint = body.arguments.get('required_version');
      if (constraint && overrides.includes(file)) requiredVersions.length = 0;
      if (constraint) requiredVersions.push(constraint);
      for (const inner of block.body.blocks) if (SETTINGS.includes(inner.type)) add(inner, file);
    } else if (STATEMENTS.includes(block.type)) {
      const ofKind = kept(merged, block.type, () => new Map<string, BodyConfig>());
      ofKind.set(String(ofKind.size), body);
    } else {
      const kind = RESOURCE_PREFIXES.has(block.type) ? 'resource' : block.type;
      const alias = kind === 'provider' ? literalText(body, 'alias') : undefined;
      const key = (RESOURCE_PREFIXES.get(block.type) ?? '') + [...block.labels, ...(alias ? [alias] : [])].join('.');
      const ofKind = merged.get(kind) ?? new Map<string, BodyConfig>();
      const base = ofKind.get(key);
      merged.set(kind, ofKind.set(key, base ? overrideBody(base, body) : body));
    }
  };
  for (const file of files) for (const block of file.syntax.body.blocks) add(block, file);

  const read = <Config>(kind: string, interpret: (body: BodyConfig, key: string) => Config): Map<string, Config> =>
    new Map([...(merged.get(kind) ?? [])].map(([key, body]) => [key, interpret(body, key)]));
  return {
    directory,
    downloaded,
    files,
    gap,
    locals,
    requiredVersions,
    blocks: merged,
    variables: read('variable', variableConfig),
    outputs: read('output', outputConfig),
    resources: read('resource', resourceConfig),
    calls: read('module', (body, name) => callConfig(body, loadChild(name, literalText(body, 'source')))),
    providers: [...read('provider', providerConfig).values()],
  };
}

export function outputConfig(body: BodyConfig): OutputConfig {
  return {
    file: body.file,
    range: body.range,
    value: body.arguments.get('value'),
    type: body.arguments.get('type'),
    sensitive: literalText(body, 'sensitive') === 'true',
  };
}

export function resourceConfig(body: BodyConfig, key: string): ResourceConfig {
  const lifecycle = firstBlock(body, 'lifecycle');
  return {
    ...repeated(body, RESOURCE_META),
    ...(key.startsWith('action.') && { body: actionArguments(body) }),
    provider:
      providerName(body.arguments.get('provider')?.expression) ??
      key.replace(/^(data\.|ephemeral\.|action\.)?([^_.]*).*/s, '$2'),
    ignoreChanges: ignoredPaths(body),
    preventDestroy: lifecycle?.arguments.get('prevent_destroy'),
    replaceTriggers: lifecycle?.arguments.get('replace_triggered_by'),
  };
}

export function callConfig(body: BodyConfig, module: ModuleConfig): CallConfig {
  return {
    ...repeated(body, CALL_META),
    providers: passedProviders(body.arguments.get('providers')?.expression),
    module,
  };
}

export function providerConfig(body: BodyConfig, key: string): ProviderConfig {
  const [name = key, alias] = key.split('.');
  return { name, alias, body: without(body, ['alias', 'version', 'for_each']) };
}

function actionArguments(body: BodyConfig): BodyConfig {
  return { arguments: new Map(), blocks: new Map(), ...firstBlock(body, 'config'), file: body.file, range: body.range };
}

export function variableConfig(body: BodyConfig): VariableConfig {
  return {
    file: body.file,
    range: body.range,
    type: body.arguments.get('type'),
    default: body.arguments.get('default'),
    secret: literalText(body, 'sensitive') === 'true' || literalText(body, 'ephemeral') === 'true',
    nullable: literalText(body, 'nullable') !== 'false',
  };
}

function repeated(body: BodyConfig, meta: readonly string[]): RepeatedConfig {
  return {
    body: without(body, meta),
    count: body.arguments.get('count'),
    forEach: body.arguments.get('for_each'),
    enabled: firstBlock(body, 'lifecycle')?.arguments.get('enabled'),
    dependsOn: body.arguments.get('depends_on'),
  };
}

function ignoredPaths(body: BodyConfig): Path[] {
  const expression = firstBlock(body, 'lifecycle')?.arguments.get('ignore_changes')?.expression;
  if (!expression) return [];
  if (expression.kind !== 'tuple') return [[]];
  return expression.items.map((item) => staticPath(unquoted(item)) ?? []);
}

/** OpenTofu's `aws.by_region[each.key]` is one instance of the block `aws.by_region`. */
function providerName(expression: Expression | undefined): string | undefined {
  const reference = expression && unquoted(expression);
  return reference && staticPath(reference.kind === 'index' ? reference.source : reference)?.join('.');
}

function passedProviders(expression: Expression | undefined): Map<string, string> {
  const entries = expression?.kind === 'object' ? expression.entries : [];
  return new Map(entries.map(({ key, value }) => [providerName(key) ?? '', providerName(value) ?? '']));
}
