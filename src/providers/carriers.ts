import { groupBy } from '../base/collections.js';
import type { Resource } from '../plan/model.js';

/** A computed attribute that only hands on arguments: one of them as it is, or all of them rendered into a text. */
export type Carrier = { readonly echoes: string } | { readonly renders: true };

const RENDERED: Carrier = { renders: true };

const CARRIERS: ReadonlyMap<string, Carrier> = new Map<string, Carrier>([
  ['terraform_data.output', { echoes: 'input' }],
  ['null_data_source.outputs', { echoes: 'inputs' }],
  ['aws_iam_policy_document.json', RENDERED],
  ['aws_iam_policy_document.minified_json', RENDERED],
  ['aws_cloudwatch_log_data_protection_policy_document.json', RENDERED],
  ['aws_ecr_lifecycle_policy_document.json', RENDERED],
  ['aws_networkmanager_core_network_policy_document.json', RENDERED],
  ['google_iam_policy.policy_data', RENDERED],
  ['cloudinit_config.rendered', RENDERED],
  ['template_cloudinit_config.rendered', RENDERED],
  ['template_file.rendered', RENDERED],
]);

const MERGED = ['effective_labels', 'tags_all', 'terraform_labels'];
const BY_TYPE = groupBy(CARRIERS.keys(), (name) => name.slice(0, name.indexOf('.')));

/** The attributes for which `carrierOf` has an answer, whether or not the type has them. */
export function carrierNames(type: string): readonly string[] {
  const own = BY_TYPE.get(type);
  return own ? [...own.map((name) => name.slice(type.length + 1)), ...MERGED] : MERGED;
}

export function carrierOf(resource: Resource, attribute: string): Carrier | undefined {
  // Providers with default tags or labels merge them with the resource's own.
  if (attribute === 'tags_all') return { echoes: 'tags' };
  if (attribute === 'effective_labels' || attribute === 'terraform_labels') return { echoes: 'labels' };
  return CARRIERS.get(`${resource.type}.${attribute}`);
}

/**
 * Computed attributes without a mark that the provider reads back from the object that `pointer` names, where the attribute
 * of the same name is a secret. Once they are known, the search by value finds any such copy without a row.
 */
export const ECHOES = [{ type: 'aws_api_gateway_usage_plan_key', attribute: 'value', pointer: 'key_id' }] as const;
