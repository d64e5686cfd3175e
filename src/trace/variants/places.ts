import { formatKey, isKey, isModuleStep, parseAddress, stepsOf, withoutKeys } from '../../base/address.js';
import { once } from '../../base/collections.js';
import type { Resource } from '../../plan/model.js';
import type { VariantConfig } from '../edits/modules.js';
import { addressIn, onlyForgets, statementsOf, type Statements } from '../edits/statements.js';
import { evaluateArgument, evaluateMember } from '../evaluate/body.js';
import type { Key } from '../instances/repetition.js';
import { blockKey, writtenNames, type BodyConfig, type RepeatedConfig, type ResourceConfig } from '../source/config.js';
import { mapping, NULL, type Value } from '../values/value.js';
import { readExactly, type Reading } from './reading.js';
import type { Variant, VariantModule } from './variant.js';

// Where a variant has an object, if anywhere.

/** An instance of a block. */
export interface Place {
  readonly module: VariantModule;
  readonly block: string;
  readonly config: ResourceConfig;
  readonly key: Key;
}

export function addressOf({ module, block, key }: Place): string {
  return module.prefix + block + formatKey(key);
}

/** `absent` if the variant does not declare the address, and a reading of what keeps it from telling. */
export function placeOf(variant: Variant, address: string): Place | 'absent' | Reading {
  const parsed = parseAddress(address);
  if (!parsed) return 'absent';
  let module = variant.root;
  for (const { name, key } of parsed.modules) {
    const call = module.config?.calls.get(name);
    const lack = call && !module.config?.absent?.has(`module.${name}`) ? lacks(module, call, key) : 'absent';
    if (lack) return lack;
    module = module.child(name, key);
    // What the state holds beneath a module whose source is gone is taken to be what that module declared.
    if (module.config?.gap && !module.config.blocks) return { text: 'there' };
  }
  const block = blockKey(parsed.mode, parsed.type, parsed.name);
  const config = module.config?.absent?.has(block) ? undefined : module.config?.resources.get(block);
  return config ? (lacks(module, config, parsed.key) ?? { module, block, config, key: parsed.key }) : 'absent';
}

export function isPlace(found: ReturnType<typeof placeOf>): found is Place {
  return found !== 'absent' && 'module' in found;
}

function lacks(module: VariantModule, config: RepeatedConfig, key: Key): 'absent' | Reading | undefined {
  if (!config.count && !config.forEach) return key !== undefined || isDisabled(module, config) ? 'absent' : undefined;
  if (typeof key !== (config.count ? 'number' : 'string')) return 'absent';
  const value = module.repetition(config).value();
  if (value.kind === 'number') return Number(key) < value.value ? undefined : 'absent';
  if ('entries' in value) return value.entries.has(String(key)) ? undefined : 'absent';
  const { text, doubt, awaits } = readExactly(value);
  return { text, doubt: doubt ?? (awaits && 'its count or for_each is not known') };
}

export function isDisabled(module: VariantModule, { enabled }: RepeatedConfig): boolean {
  const value = enabled && evaluateArgument(enabled, module.scope);
  return value?.kind === 'bool' && !value.value;
}

export function argumentAt({ module, config, key }: Place, name: string): Value {
  return evaluateMember(config.body, name, module.repetition(config).scopeOf(key)) ?? NULL;
}

export function argumentsAt(place: Place): Value {
  return mapping('object', new Map(writtenNames(place.config.body).map((name) => [name, argumentAt(place, name)])));
}

/** The arguments of the provider block that an instance uses, as far as their names pass the test. */
export function providerArguments(place: Place, isWanted: (name: string) => boolean): Value {
  const address = place.module.providerAddress(place.config.provider);
  let { module } = place;
  while (module.parent && !address.startsWith(`${module.prefix}provider.`)) module = module.parent;
  const wanted = address.slice(`${module.prefix}provider.`.length);
  const body = module.config?.providers.find(
    ({ name, alias }) => [name, alias].filter(Boolean).join('.') === wanted,
  )?.body;
  const valueOf = (name: string): Value =>
    module.variant.remember(
      'provider',
      `${address} ${name}`,
      () => (body && evaluateMember(body, name, module.scope)) ?? NULL,
    );
  return mapping(
    'object',
    new Map((body ? writtenNames(body) : []).filter(isWanted).map((name) => [name, valueOf(name)])),
  );
}

/** By the address that each names. */
const statementsBy = once((config: VariantConfig) => {
  const index = (kind: keyof Statements, name: 'from' | 'to'): Map<string, BodyConfig> =>
    new Map((config.statements?.[kind] ?? statementsOf(config, kind)).map((body) => [addressIn(body, name), body]));
  return { moved: index('moved', 'from'), import: index('import', 'to'), removed: index('removed', 'from') };
});

/** The statement that covers an address, with the parts of the address before and after what it names. */
function covering(
  variant: Variant,
  kind: keyof Statements,
  address: string,
): { body: BodyConfig; prefix: string; rest: string } | undefined {
  const steps = stepsOf(address);
  let config: VariantConfig | undefined = variant.root.config;
  for (let start = 0; config && start < steps.length; start += isKey(steps[start + 1]) ? 2 : 1) {
    const statements = statementsBy(config)[kind];
    for (let end = steps.length; statements.size > 0 && end > start; end--) {
      const named = steps.slice(start, end).join('').replace(/^\./, '');
      const body = statements.get(named) ?? (kind === 'moved' ? undefined : statements.get(withoutKeys(named)));
      // A move to one instance is no move of all of them.
      if (!body || (kind === 'moved' && isKey(steps[end]) && addressIn(body, 'to').endsWith(']'))) continue;
      return { body, prefix: start === 0 ? '' : `${steps.slice(0, start).join('')}.`, rest: steps.slice(end).join('') };
    }
    const step = steps[start] ?? '';
    config = isModuleStep(step) ? config.calls.get(step.replace(/^\.?module\./, ''))?.module : undefined;
  }
  return undefined;
}

const MOST_MOVES = 20;

/** Where the variant's `moved` blocks take an object of the state. */
export function destinationOf(variant: Variant, { address, previousAddress = address }: Resource): string {
  if (!variant.study.hasEditedStatements) return address;
  const seen = new Set<BodyConfig>();
  let current = previousAddress;
  for (let move = covering(variant, 'moved', current); move && !seen.has(move.body) && seen.size < MOST_MOVES;) {
    seen.add(move.body);
    current = move.prefix + addressIn(move.body, 'to') + move.rest;
    move = covering(variant, 'moved', current);
  }
  return current;
}

/** Terraform itself moves an object when `count` comes or goes. */
export function placeAfterMoves(variant: Variant, resource: Resource): ReturnType<typeof placeOf> {
  const address = destinationOf(variant, resource);
  const place = placeOf(variant, address);
  if (place !== 'absent') return place;
  return address.endsWith('[0]')
    ? placeOf(variant, address.slice(0, -3))
    : address.endsWith(']')
      ? place
      : placeOf(variant, `${address}[0]`);
}

/** The object of the state that the variant has at an address, where that hangs on an edit. */
export function arrivalAt(variant: Variant, address: string): Resource | undefined {
  const { study } = variant;
  if (!study.hasEditedStatements) return undefined;
  const arrivals = variant.remember('arrivals', undefined, () => {
    const held = study.difference.plan.resources.filter(isInState);
    return new Map(held.map((resource) => [destinationOf(variant, resource), resource]));
  });
  return arrivals.get(address);
}

export function isInState({ mode, before, importing, deposed }: Resource): boolean {
  return mode === 'managed' && before !== undefined && !importing && !deposed;
}

export function isImported(variant: Variant, address: string): boolean {
  return covering(variant, 'import', address) !== undefined;
}

export function isForgotten(variant: Variant, resource: Resource): boolean {
  const removal = covering(variant, 'removed', destinationOf(variant, resource));
  return removal !== undefined && onlyForgets(removal.body);
}
