import { child, valueAt } from '../base/json.js';
import type { Path } from '../base/path.js';
import type { Resource } from '../plan/model.js';
import { holdsCredential, isCredentialName, showsCredential } from './credentials.js';

export { isCredentialName };

const IDENTIFIER = /(^|_)(id|arn|self_link)s?$/;

/** What gets marked along with a secret: digests, public halves and connection details. */
const HARMLESS =
  /(^|[_.])(hash|sha\d+|md5|fingerprint|public_key|cert|crt|certificate|certificate_pem|server_ca_cert|host|hostname|endpoint|port|engine|database|dbname|region|name|namespace|username|user|type|version)$/;

/** Marked whatever they hold, or only handing on what was written elsewhere. */
const NEVER_SECRET = new Set([
  'aws_cloudcontrolapi_resource',
  'aws_s3_object_copy',
  'google_storage_bucket_object',
  'terraform_data',
  'terraform_remote_state',
]);

/** Where secrets arrive, for the releases whose plan JSON leaves the schemas' marks out, and for remote state. */
const GENERATED_OR_READ: ReadonlyMap<string, readonly string[]> = new Map([
  ['aws_api_gateway_api_key', ['value']],
  ['aws_cognito_user_pool_client', ['client_secret']],
  ['aws_ecr_authorization_token', ['authorization_token', 'password']],
  ['aws_ecrpublic_authorization_token', ['authorization_token', 'password']],
  ['aws_eks_cluster_auth', ['token']],
  ['aws_iam_access_key', ['secret', 'ses_smtp_password_v4']],
  ['aws_kms_secrets', ['plaintext']],
  ['aws_secretsmanager_secret_version', ['secret_binary', 'secret_string']],
  ['aws_ssm_parameter', ['value']],
  ['aws_ssm_parameters_by_path', ['values']],
  ['azurerm_key_vault_secret', ['value']],
  ['azurerm_storage_account', ['primary_access_key', 'primary_connection_string', 'secondary_access_key']],
  ['google_client_config', ['access_token']],
  ['google_kms_secret', ['plaintext']],
  ['google_secret_manager_secret_version', ['secret_data']],
  ['google_secret_manager_secret_version_access', ['secret_data']],
  ['google_service_account_key', ['private_key']],
  ['kubernetes_secret', ['data']],
  ['kubernetes_secret_v1', ['data']],
  ['random_bytes', ['base64', 'hex']],
  ['random_password', ['result']],
  ['terraform_remote_state', ['outputs']],
  ['tls_private_key', ['private_key_openssh', 'private_key_pem', 'private_key_pem_pkcs8']],
]);

export function isArn(text: string): boolean {
  return /^arn:[\w-]+:[\w-]+:[\w-]*:[\w-]*:\S+$/.test(text);
}

/** Whether the attribute only names an object. The id of a random value is the value, and Vault's `secret_id` is a login. */
export function isIdentifier(resource: Resource, path: Path): boolean {
  const name = lastName(path);
  if (resource.type.startsWith('random_') || (resource.type.startsWith('vault_') && name === 'secret_id')) return false;
  return IDENTIFIER.test(name);
}

/** For a leaf that the plan marks and that the configuration does not write: whether a secret starts there. */
export function isProviderSecret(resource: Resource, path: Path): boolean {
  if (NEVER_SECRET.has(resource.type) || isIdentifier(resource, path) || isHarmlessName(lastName(path))) return false;
  // One marked field marks a whole set of blocks, with every default in it.
  const isInBlock = resource.mode === 'managed' && path.some((step) => typeof step === 'number');
  if (isInBlock && !isCredentialName(lastName(path))) return false;
  const values = resource.after ?? resource.before;
  const entry = path[1];
  switch (resource.type) {
    case 'aws_ssm_parameter':
      return child(values, 'type') === 'SecureString' && !isPlainParameter(resource, path);
    case 'aws_ssm_parameters_by_path':
      return entry !== undefined && child(child(values, 'types'), entry) === 'SecureString';
    case 'tfe_outputs':
      return entry !== undefined && child(child(values, 'nonsensitive_values'), entry) === undefined;
    default:
      return true;
  }
}

/** The value of an SSM parameter that is kept in the clear, or that stays empty beside a write-only one. */
export function isPlainParameter({ type, before, after }: Resource, [name]: Path): boolean {
  if (type !== 'aws_ssm_parameter' || (name !== 'value' && name !== 'insecure_value')) return false;
  const values = after ?? before;
  return values?.type === 'String' || values?.type === 'StringList' || typeof values?.value_wo_version === 'number';
}

/** For a computed leaf that the plan does not mark: whether a secret starts there all the same. */
export function isUnmarkedSecret(resource: Resource, path: Path): boolean {
  if (!secretAttributesOf(resource.type).includes(String(path[0]))) return false;
  if (resource.type !== 'terraform_remote_state') return isProviderSecret(resource, path);
  // It drops every mark. An output's own name is too little to go by, so its content has to show the secret.
  const value = valueAt(resource.after ?? resource.before, path);
  const isField = path.filter((step) => typeof step === 'string').length > 2;
  return typeof value === 'string' && (showsCredential(value) || (isField && holdsCredential(lastName(path), value)));
}

/** Whether a computed leaf is a secret on other evidence than its mark. */
export function isKnownSecret(resource: Resource, path: Path): boolean {
  return isCredentialName(lastName(path)) || isUnmarkedSecret(resource, path);
}

export function secretAttributesOf(type: string): readonly string[] {
  return GENERATED_OR_READ.get(type) ?? [];
}

/** Whether what an ephemeral resource of this type yields is a secret. */
export function holdsSecrets(type: string): boolean {
  return /secret|password|token|credential|private_key|account_key|_auth$|_jwt$|ssm_parameter|random_bytes/.test(type);
}

export function isHarmlessName(name: string): boolean {
  return HARMLESS.test(name);
}

/** The innermost attribute name or key. */
export function lastName(path: Path): string {
  return path.findLast((step) => typeof step === 'string') ?? '';
}
