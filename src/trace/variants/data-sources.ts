import path from 'node:path';
import { withoutKeys } from '../../base/address.js';
import type { Checkout, Resource } from '../../plan/model.js';
import { LOCATING, READS_PATH } from '../../providers/defaults.js';
import { writtenNames, type RepeatedConfig } from '../source/config.js';
import { referencesIn, referencesOfMember } from '../source/references.js';
import { childrenOf, opaque } from '../values/derive.js';
import { isMapping, sequence, string, type Value } from '../values/value.js';
import { asPlanned } from './objects.js';
import { argumentAt, argumentsAt, isPlace, placeOf, providerArguments, type Place } from './places.js';
import { readUnordered, type Reading } from './reading.js';
import { standIn } from './unknowns.js';
import type { VariantModule } from './variant.js';

/** A data source that is asked the same gives the same answer. Any other answer is known only by its question. */
export function dataAttribute(place: Place, resource: Resource, name: string): Value {
  const { variant } = place.module;
  const inHead = variant.isHead ? place : placeOf(variant.study.head, resource.address);
  if (variant.isHead || !isPlace(inHead)) return asPlanned(resource, name);
  const [question, asked] = [questionAt(place), questionAt(inHead)];
  const isSame = question.text === asked.text;
  const wasPutOff = resource.action === 'read';
  if (question.doubt && (!isSame || variant.study.isReached(resource)))
    return opaque([], { reason: question.doubt, location: undefined });
  if (isSame && !wasPutOff) return asPlanned(resource, name);
  if (place.config.body.arguments.has(name)) return argumentAt(place, name);
  if (wasPutOff && (isPutOff(place) || (isSame && !isPutOff(inHead) && !variant.study.isReached(resource))))
    return asPlanned(resource, name);
  const [file] = name === 'content' && !wasPutOff ? pathsAt(place) : [];
  const content = file === undefined ? undefined : variant.checkout.readText(file);
  return content === undefined ? standIn(`${resource.type}.${name} ${question.text}`) : string(content);
}

function questionAt(place: Place): Reading {
  const { variant } = place.module;
  const ask = (): Reading => {
    const files = pathsAt(place).map((file) => standIn(contentsOf(variant.checkout, file, variant.study.changedAt)));
    const provider = providerArguments(place, (name) => LOCATING.test(name));
    return readUnordered(
      sequence('tuple', [argumentsAt(place), readUnordered(provider).awaits ? string('') : provider, ...files]),
    );
  };
  return variant.remember('question', `${place.module.prefix}${place.block} ${place.key}`, ask);
}

export function pathsAt(place: Place): string[] {
  const { rootDirectory } = place.module.world.plan;
  return writtenNames(place.config.body)
    .filter((name) => READS_PATH.test(name))
    .map((name) => argumentAt(place, name))
    .flatMap((value) => (isMapping(value) ? [] : [value, ...childrenOf(value)]))
    .flatMap((value) =>
      value.kind === 'string' && value.value !== '' ? [path.resolve(rootDirectory, value.value)] : [],
    );
}

/** What the changed files at or beneath a path hold. */
export function contentsOf(checkout: Checkout, at: string, changedAt: (name: string) => readonly string[]): string {
  const name = checkout.repositoryPath(at);
  const contentOf = (file: string): string => {
    const bytes = checkout.readBytes(path.join(at, path.posix.relative(name ?? '', file)));
    return bytes ? `${file} ${Buffer.from(bytes).toString('latin1')}` : '';
  };
  // Reading one file tells whether the repository holds them at all.
  checkout.readBytes(path.join(at, checkout.list(at)?.find(({ isDirectory }) => !isDirectory)?.name ?? ''));
  return name === undefined ? '' : changedAt(name).map(contentOf).join('\0');
}

/** Terraform waits for the apply if an argument is unknown, or if something that the block depends on is to change. */
function isPutOff(place: Place): boolean {
  if (questionAt(place).awaits) return true;
  const { body } = place.config;
  const direct = writtenNames(body).flatMap((name) => referencesOfMember(body, name) ?? []);
  if (direct.some((reference) => !reference.startsWith('module.') && changesAt(place.module, reference))) return true;
  let [module, config]: [VariantModule | undefined, RepeatedConfig | undefined] = [place.module, place.config];
  while (module) {
    const within: VariantModule = module;
    if (referencesIn(config?.dependsOn?.expression).some((reference) => changesAt(within, reference))) return true;
    [module, config] = [within.parent, within.caller?.call];
  }
  return false;
}

function changesAt({ variant, prefix }: VariantModule, reference: string): boolean {
  const address = prefix + withoutKeys(reference);
  const happens = (): boolean =>
    variant.study.changesUnder(address).some((change) => change.action !== 'no-op' && change.happensIn(variant));
  return variant.remember('pending', address, happens, false);
}
