import type { WholeSet } from './row.js';

const DEFAULT_TARGETS = new Map([
  ['environment', 'production'],
  ['entrypoint', 'default'],
  ['jurisdiction', 'default'],
  // A network binding has one of these two.
  ['network_id', 'none'],
  ['tunnel_id', 'none'],
]);

const BINDING = {
  noun: 'binding',
  spelling: (text: string, field: string) => (text === '' ? (DEFAULT_TARGETS.get(field) ?? '') : text),
};

/** Up to version 4 of the provider, each kind has its own block: its name, kind, name field and target. */
const SCRIPT_BLOCKS: readonly (readonly [string, string, string, ...string[]])[] = [
  ['plain_text_binding', 'plain_text', 'name'],
  ['secret_text_binding', 'secret_text', 'name'],
  ['kv_namespace_binding', 'kv_namespace', 'name', 'namespace_id'],
  ['webassembly_binding', 'wasm_module', 'name'],
  ['service_binding', 'service', 'name', 'service', 'environment'],
  ['r2_bucket_binding', 'r2_bucket', 'name', 'bucket_name'],
  ['analytics_engine_binding', 'analytics_engine', 'name', 'dataset'],
  ['queue_binding', 'queue', 'binding', 'queue'],
  ['d1_database_binding', 'd1', 'name', 'database_id'],
  ['hyperdrive_config_binding', 'hyperdrive', 'binding', 'id'],
];

/** From version 5, one list holds every kind. */
const BINDING_LIST = {
  ...BINDING,
  path: 'bindings',
  identity: ['name'],
  kindField: 'type',
  target: [
    'app_id',
    'bucket_name',
    'certificate_id',
    'class_name',
    'database_id',
    'dataset',
    'destination_address',
    'dispatch_namespace',
    'entrypoint',
    'environment',
    'id',
    'index_name',
    'instance_name',
    'jurisdiction',
    'namespace',
    'namespace_id',
    'network_id',
    'pipeline',
    'queue_name',
    'script_name',
    'secret_name',
    'service',
    'service_id',
    'store_id',
    'tunnel_id',
    'workflow_name',
  ],
};

const SCRIPT = {
  nameSpace: 'bindings',
  worker: 'script',
  parent: ['account_id', 'name'],
  rivals: ['cloudflare_worker_secret', 'cloudflare_workers_secret'].map(
    (type) => ({ type, join: ['account_id', 'script_name'], identity: ['name'], peace: 'always' }) as const,
  ),
} as const;

function scriptBlocks(type: string): WholeSet[] {
  return SCRIPT_BLOCKS.map(([path, kind, name, ...target]) => ({
    ...BINDING,
    ...SCRIPT,
    type,
    path,
    kind,
    identity: [name],
    target,
  }));
}

/** Maps by binding name: of strings up to version 4, of objects from version 5. */
const PAGES_MAPS: readonly (readonly [string, string, ...string[]])[] = [
  ['environment_variables', 'plain_text'],
  ['secrets', 'secret_text'],
  ['kv_namespaces', 'kv_namespace', 'namespace_id'],
  ['d1_databases', 'd1', 'id'],
  ['r2_buckets', 'r2_bucket', 'name', 'jurisdiction'],
  ['durable_object_namespaces', 'durable_object_namespace', 'namespace_id'],
  ['services', 'service', 'service', 'environment', 'entrypoint'],
  ['queue_producers', 'queue', 'name'],
  ['analytics_engine_datasets', 'analytics_engine', 'dataset'],
  ['hyperdrive_bindings', 'hyperdrive', 'id'],
  ['mtls_certificates', 'mtls_certificate', 'certificate_id'],
  ['vectorize_bindings', 'vectorize', 'index_name'],
  ['ai_bindings', 'ai'],
  ['browsers', 'browser'],
];

function pagesBindings(environment: string): WholeSet[] {
  const shared = {
    ...BINDING,
    type: 'cloudflare_pages_project',
    noun: `${environment} binding`,
    nameSpace: environment,
  };
  const within = `deployment_configs.${environment}`;
  return [
    ...PAGES_MAPS.map(([name, kind, ...target]) => ({ ...shared, path: `${within}.${name}`, kind, target })),
    { ...shared, path: `${within}.env_vars`, kindField: 'type' },
    {
      ...shared,
      path: `${within}.service_binding`,
      identity: ['name'],
      kind: 'service',
      target: ['service', 'environment'],
    },
  ];
}

export const CLOUDFLARE_SETS: readonly WholeSet[] = [
  ...scriptBlocks('cloudflare_worker_script'),
  ...scriptBlocks('cloudflare_workers_script'),
  { ...BINDING_LIST, ...SCRIPT, type: 'cloudflare_workers_script', parent: ['account_id', 'script_name'] },
  { ...BINDING_LIST, type: 'cloudflare_worker_version', worker: 'version' },
  ...pagesBindings('production'),
  ...pagesBindings('preview'),
];
