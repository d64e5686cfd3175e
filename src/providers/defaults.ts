import type { Path } from '../base/path.js';

// What a provider block has to do with the objects that it manages.

/** An attribute that is a resource's own map on top of the provider's. */
export const MERGED_DEFAULTS: ReadonlyMap<string, { readonly own: string; readonly provider: Path }> = new Map([
  ['tags_all', { own: 'tags', provider: ['default_tags', 0, 'tags'] }],
  ['terraform_labels', { own: 'labels', provider: ['default_labels'] }],
  ['effective_labels', { own: 'labels', provider: ['default_labels'] }],
]);

/** An attribute that is not written takes the provider's argument of the same name. */
export const INHERITED = new Set(['region', 'project', 'zone']);

/** The arguments that say where a provider looks for its objects. */
export const LOCATING =
  /^(region|project|zone|profile|assume_role|subscription_id|tenant_id|account_id|owner|organization|host|address|namespace|endpoints?|\w+_url|config_(path|context)|kubernetes)$/;

/** The arguments of a data source that name a file or folder which it reads. */
export const READS_PATH = /^(filename|source_file|source_dir|program|chart)$/;

/** The one argument of a type that can change in place, and that may do so in nothing but its own type. */
export const DYNAMIC_ARGUMENTS: ReadonlyMap<string, string> = new Map([['terraform_data', 'input']]);
