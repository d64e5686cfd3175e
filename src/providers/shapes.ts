// Plan JSON does not tell a list from a set, nor a map from an object, but a path in `ignore_changes` must.

/** For each provider: nested blocks that are lists in every type that has them, and so take an index. */
export const LIST_BLOCKS: ReadonlyMap<string, readonly string[]> = new Map([
  [
    'aws',
    [
      'environment',
      'scaling_config',
      'tracing_config',
      'root_block_device',
      'metadata_options',
      'versioning_configuration',
    ],
  ],
  [
    'google',
    [
      'template',
      'containers',
      'scaling',
      'settings',
      'ip_configuration',
      'backup_configuration',
      'node_config',
      'service_config',
    ],
  ],
  ['azurerm', ['site_config', 'application_stack', 'default_node_pool', 'blob_properties', 'template']],
  ['kubernetes', ['metadata', 'spec', 'template', 'job_template', 'container', 'init_container', 'resources']],
]);

/** Attributes that are maps where they hold only strings. */
export const MAP_NAME =
  /(^|_)(tags|labels|annotations|variables|data|app_settings|metadata|parameters|limits|requests)$/;

export function isListBlock(type: string, name: string): boolean {
  return LIST_BLOCKS.get(type.slice(0, type.indexOf('_')))?.includes(name) === true;
}
