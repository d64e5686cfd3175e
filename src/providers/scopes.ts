// Where an object's name or id holds: in one account and region, one cluster, or everywhere.

/** The settings of a provider block that say whose objects it manages. None of them is a credential. */
export const TENANT_SETTINGS = [
  'profile',
  'project',
  'subscription_id',
  'tenant_id',
  'owner',
  'organization',
  'host',
  'config_context',
  'address',
  'url',
];

/** AWS types whose names hold in all regions. */
export const GLOBAL_TYPES =
  /^aws_(iam|route53(?!_resolver)|cloudfront|organizations|globalaccelerator|budgets|s3_bucket|s3_object)(_|$)/;

/** Names that hold across accounts too. */
export const WORLDWIDE_TYPES = /^(aws_s3_(bucket|object)|google_storage_bucket$|azurerm_(storage_account|key_vault)$)/;

/** An identifier that names its own account, or that is too random to come twice. */
export const UNIQUE_IDENTIFIER =
  /^arn:[^:]*:[^:]*:[^:]*:\d{12}:|(^|\/)projects\/[^/]+\/|^\/subscriptions\/|(^|[-_/:])[\da-f]{17,}|[\da-f]{8}(-[\da-f]{4}){3}|^[a-z]+-[\da-f]{8}$|^Z[\dA-Z]{10,}/;

export function partsOfArn(arn: unknown): { region: string | undefined; account: string | undefined } {
  const [, region, account] = (typeof arn === 'string' && /^arn:[^:]*:[^:]*:([^:]*):(\d{12})?/.exec(arn)) || [];
  return { region: region === '' ? undefined : region, account };
}
