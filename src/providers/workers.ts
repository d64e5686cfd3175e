/** The types that stand for a whole Worker, with the attributes that may hold its name. */
export const WORKER_TYPES: ReadonlyMap<string, string> = new Map([
  ['cloudflare_worker_script', 'name'],
  ['cloudflare_workers_script', 'script_name|name'],
  ['cloudflare_worker', 'name'],
]);

/** Objects that cannot exist without the Worker that this attribute names. */
export const WORKER_DEPENDANTS: ReadonlyMap<string, string> = new Map([
  ['cloudflare_workers_route', 'script|script_name'],
  ['cloudflare_workers_cron_trigger', 'script_name'],
  ['cloudflare_workers_custom_domain', 'service'],
  ['cloudflare_workers_script_subdomain', 'script_name'],
  ['cloudflare_workers_deployment', 'script_name'],
]);

/** From version 5, where it has `script_name`, creating one uploads over any script of that name. Version 4 refused. */
export const WORKER_SCRIPT = 'cloudflare_workers_script';

/** Holds the bindings of a `cloudflare_worker`, which its `worker_id` names. */
export const WORKER_VERSION = 'cloudflare_worker_version';

export const WRANGLER_FILE = /(^|\/)wrangler\.(toml|jsonc?)$/;
