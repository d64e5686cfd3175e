import type { Path } from '../base/path.js';

/** A place that a service keeps in the clear. `{ type, attribute }` is a whole row. */
export interface Sink {
  /** A resource type, or every type with a prefix, as in `aws_*`. */
  readonly type: string;
  /**
   * A dotted path, which covers everything beneath it. Lists are stepped through without an index, `*` stands for any
   * key of a map, and the path may go on inside a JSON document.
   */
  readonly attribute: string;
  /** Limits the row to where a sibling of the path's last step has one of these values. Null stands for not set. */
  readonly when?: { readonly sibling: string; readonly is: readonly (string | null)[] } | undefined;
  /** What to do instead, as a sentence. */
  readonly advice?: string | undefined;
}

/** An argument of a provider block whose entries every resource gets, merged with its own. */
export interface ProviderDefault {
  readonly providers: readonly string[];
  readonly argument: string;
  readonly own: string;
  readonly merged: string;
}

export const PROVIDER_DEFAULTS: readonly ProviderDefault[] = [
  { providers: ['aws'], argument: 'default_tags', own: 'tags', merged: 'tags_all' },
  { providers: ['google', 'google-beta'], argument: 'default_labels', own: 'labels', merged: 'terraform_labels' },
];

function rows(types: readonly string[], attributes: readonly string[], advice: string, when?: Sink['when']): Sink[] {
  return types.flatMap((type) => attributes.map((attribute) => ({ type, attribute, advice, when })));
}

export const NO_TAG = 'Keep the secret in a secret store, and put at most its name here.';
const FETCH_AT_BOOT = 'Keep the secret in a secret store, and let the machine fetch it at boot with its own identity.';
const ECS_SECRETS = 'Store it in Secrets Manager or an SSM SecureString, and name its ARN under secrets.';
const SECURE_STRING = 'Set type = "SecureString", and pass the secret as value or value_wo.';
const SECRET_MANAGER = 'Store it in Secret Manager, and refer to it as a secret environment variable.';
const KUBERNETES_SECRET = 'Put it in a kubernetes_secret_v1, and refer to that by name.';
const SECRET_TEXT = 'Bind it as secret text instead.';

const AWS: readonly Sink[] = [
  ...rows(['aws_*'], ['tags'], NO_TAG),
  ...rows(['aws_autoscaling_group', 'aws_autoscaling_group_tag'], ['tag'], NO_TAG),
  ...rows(['aws_ec2_tag', 'aws_ecs_tag', 'aws_dynamodb_tag'], ['value'], NO_TAG),
  ...rows(['aws_launch_template'], ['tag_specifications.tags'], NO_TAG),
  ...rows(['aws_eks_node_group'], ['labels'], NO_TAG),
  ...rows(
    ['aws_instance', 'aws_spot_instance_request'],
    ['volume_tags', 'root_block_device.tags', 'ebs_block_device.tags'],
    NO_TAG,
  ),
  ...rows(
    ['aws_instance', 'aws_spot_instance_request', 'aws_launch_configuration'],
    ['user_data', 'user_data_base64'],
    FETCH_AT_BOOT,
  ),
  ...rows(['aws_launch_template', 'aws_lightsail_instance'], ['user_data'], FETCH_AT_BOOT),
  ...rows(['aws_spot_fleet_request'], ['launch_specification.user_data'], FETCH_AT_BOOT),
  ...rows(
    ['aws_ecs_task_definition'],
    [
      'container_definitions.environment',
      'container_definitions.command',
      'container_definitions.entryPoint',
      'container_definitions.dockerLabels',
    ],
    ECS_SECRETS,
  ),
  ...rows(
    ['aws_batch_job_definition'],
    ['container_properties.environment', 'container_properties.command'],
    ECS_SECRETS,
  ),
  ...rows(
    ['aws_apprunner_service'],
    ['source_configuration.image_repository.image_configuration.runtime_environment_variables'],
    'Store it in Secrets Manager, and name its ARN under runtime_environment_secrets.',
  ),
  ...rows(
    ['aws_codebuild_project'],
    ['environment.environment_variable.value'],
    'Store it in Secrets Manager, and give the variable its ARN and type = "SECRETS_MANAGER".',
    { sibling: 'type', is: ['PLAINTEXT', null] },
  ),
  ...rows(['aws_ssm_parameter'], ['value', 'insecure_value'], SECURE_STRING, {
    sibling: 'type',
    is: ['String', 'StringList'],
  }),
];

const GOOGLE: readonly Sink[] = [
  ...rows(['google_*'], ['labels', 'annotations', 'resource_labels', 'user_labels'], NO_TAG),
  ...rows(['google_sql_database_instance'], ['settings.user_labels'], NO_TAG),
  ...rows(
    ['google_container_cluster', 'google_container_node_pool'],
    ['node_config.labels', 'node_config.resource_labels', 'node_config.metadata'],
    NO_TAG,
  ),
  ...rows(
    [
      'google_compute_instance',
      'google_compute_instance_from_template',
      'google_compute_instance_template',
      'google_compute_region_instance_template',
    ],
    ['metadata', 'metadata_startup_script'],
    FETCH_AT_BOOT,
  ),
  ...rows(['google_compute_project_metadata'], ['metadata'], FETCH_AT_BOOT),
  ...rows(['google_compute_project_metadata_item'], ['value'], FETCH_AT_BOOT),
  ...rows(['google_cloud_run_service'], ['template.spec.containers.env.value'], SECRET_MANAGER),
  ...rows(['google_cloud_run_v2_service'], ['template.containers.env.value'], SECRET_MANAGER),
  ...rows(['google_cloud_run_v2_job'], ['template.template.containers.env.value'], SECRET_MANAGER),
  ...rows(['google_cloudfunctions_function'], ['environment_variables', 'build_environment_variables'], SECRET_MANAGER),
  ...rows(
    ['google_cloudfunctions2_function'],
    ['service_config.environment_variables', 'build_config.environment_variables'],
    SECRET_MANAGER,
  ),
];

const AZURE: readonly Sink[] = [
  ...rows(['azurerm_*'], ['tags'], NO_TAG),
  ...rows(
    [
      'azurerm_linux_virtual_machine',
      'azurerm_windows_virtual_machine',
      'azurerm_linux_virtual_machine_scale_set',
      'azurerm_windows_virtual_machine_scale_set',
    ],
    ['user_data', 'custom_data'],
    FETCH_AT_BOOT,
  ),
  ...rows(['azurerm_virtual_machine'], ['os_profile.custom_data'], FETCH_AT_BOOT),
  ...rows(
    ['azurerm_virtual_machine_extension', 'azurerm_virtual_machine_scale_set_extension'],
    ['settings'],
    'Move it to protected_settings.',
  ),
  ...rows(
    ['azurerm_container_group'],
    ['container.environment_variables', 'init_container.environment_variables'],
    'Move it to secure_environment_variables.',
  ),
  ...rows(
    ['azurerm_container_app', 'azurerm_container_app_job'],
    ['template.container.env.value', 'template.init_container.env.value'],
    'Declare it in a secret block, and refer to that with secret_name.',
  ),
];

const withV1 = (kinds: readonly string[]): string[] =>
  kinds.flatMap((kind) => [`kubernetes_${kind}`, `kubernetes_${kind}_v1`]);
const podSettings = (spec: string): string[] =>
  ['container', 'init_container'].flatMap((block) =>
    ['env.value', 'args', 'command'].map((path) => `${spec}.${block}.${path}`),
  );

const KUBERNETES: readonly Sink[] = [
  ...rows(['kubernetes_*'], ['metadata.labels', 'metadata.annotations'], KUBERNETES_SECRET),
  ...rows(['kubernetes_labels'], ['labels'], KUBERNETES_SECRET),
  ...rows(['kubernetes_annotations'], ['annotations', 'template_annotations'], KUBERNETES_SECRET),
  ...rows(withV1(['config_map']), ['data', 'binary_data'], KUBERNETES_SECRET),
  ...rows(['kubernetes_config_map_v1_data'], ['data'], KUBERNETES_SECRET),
  ...rows(['kubernetes_env'], ['env.value'], KUBERNETES_SECRET),
  ...rows(withV1(['pod']), podSettings('spec'), KUBERNETES_SECRET),
  ...rows(
    [...withV1(['deployment', 'stateful_set', 'job']), 'kubernetes_daemonset', 'kubernetes_daemon_set_v1'],
    [...podSettings('spec.template.spec'), 'spec.template.metadata.labels', 'spec.template.metadata.annotations'],
    KUBERNETES_SECRET,
  ),
  ...rows(withV1(['cron_job']), podSettings('spec.job_template.spec.template.spec'), KUBERNETES_SECRET),
  ...rows(
    ['kubernetes_manifest'],
    ['manifest.metadata.labels', 'manifest.metadata.annotations', 'manifest.spec.template.spec.containers.env.value'],
    KUBERNETES_SECRET,
  ),
  ...rows(['kubernetes_manifest'], ['manifest.data', 'manifest.binaryData'], KUBERNETES_SECRET, {
    sibling: 'kind',
    is: ['ConfigMap'],
  }),
];

const CLOUDFLARE: readonly Sink[] = [
  // Providers v2 to v4
  ...rows(
    ['cloudflare_worker_script', 'cloudflare_workers_script'],
    ['plain_text_binding.text'],
    'Move it to a secret_text_binding block.',
  ),
  ...rows(['cloudflare_pages_project'], ['deployment_configs.*.environment_variables'], 'Move it to secrets.'),
  // Provider v5
  ...rows(['cloudflare_workers_script', 'cloudflare_worker_version'], ['bindings.text', 'bindings.json'], SECRET_TEXT, {
    sibling: 'type',
    is: ['plain_text', 'json'],
  }),
  ...rows(['cloudflare_pages_project'], ['deployment_configs.*.env_vars.*.value'], SECRET_TEXT, {
    sibling: 'type',
    is: ['plain_text', null],
  }),
  ...rows(['cloudflare_*'], ['tags'], NO_TAG),
];

export const SINKS: readonly Sink[] = [...AWS, ...GOOGLE, ...AZURE, ...KUBERNETES, ...CLOUDFLARE];

export const REFER_TO_IT = 'Keep the secret in a secret store, and put only a reference to it here.';

/** Attributes and blocks that mean the same in every service, for the types that no row names. */
const CLEAR_BY_NAME: readonly (readonly [name: RegExp, advice: string])[] = [
  [/(^|_)(tags|labels|annotations)$|^(description|comment|display_name)$/, NO_TAG],
  [/(^|_)(user_data(_base64)?|custom_data|startup_script)$/, FETCH_AT_BOOT],
  [/(^|_)env(ironment)?(_var(iable)?s?|_properties)?$|^(stage_)?variables$|^substitutions$/, REFER_TO_IT],
  [/^(\w+_)?(arguments|args|commands?|command_line|entrypoint)$/, REFER_TO_IT],
];
const GUARDED = /secret|secure|sensitive|protected|encrypted/;
/** Only for the large clouds is it known that these names mean the clear. Lambda encrypts its variables. */
const SHOWS_BY_NAME = /^(aws_(?!lambda_function$)|google_|azurerm_|kubernetes_|cloudflare_)/;

/** The sink that a path lies in, by the name of an attribute or block along it. The keys of a map do not count. */
export function sinkByName(type: string, path: Path): Sink | undefined {
  if (!SHOWS_BY_NAME.test(type)) return undefined;
  const key = path.findIndex((step, at) => typeof step === 'string' && typeof path[at - 1] === 'string');
  const names = (key < 0 ? path : path.slice(0, key)).filter((step) => typeof step === 'string');
  if (names.some((name) => GUARDED.test(name))) return undefined;
  // A block called `environment` holds all sorts, so the name must be the attribute's, or that of a block of `value`s.
  const name = (names.at(-1) === 'value' ? names.at(-2) : names.at(-1)) ?? '';
  const advice = CLEAR_BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
  return advice === undefined ? undefined : { type, attribute: names.join('.'), advice };
}

/** The types whose JSON document describes containers, each with the attribute that holds it. */
export const CONTAINER_DEFINITIONS = new Map([
  ['aws_ecs_task_definition', 'container_definitions'],
  ['aws_batch_job_definition', 'container_properties'],
]);
export const POINTER_LISTS = [['secrets'], ['logConfiguration', 'secretOptions']];
