import { AWS_HOLDERS } from './data-holders/aws.js';
import { AZURE_HOLDERS } from './data-holders/azure.js';
import { GOOGLE_HOLDERS } from './data-holders/google.js';
import { rowsOf, type DataHolder } from './data-holders/row.js';

export type { DataHolder, Setting } from './data-holders/row.js';

const kubernetes = rowsOf('kubernetes');
const cloudflare = rowsOf('cloudflare');
const github = rowsOf('github');

const VOLUMES = ['kubernetes_persistent_volume', 'kubernetes_persistent_volume_v1'];
const CLASSES = ['kubernetes_storage_class', 'kubernetes_storage_class_v1'];
const RETAINED = 'spec.persistent_volume_reclaim_policy=Retain';

export const DATA_HOLDERS: readonly DataHolder[] = [
  AWS_HOLDERS,
  AZURE_HOLDERS,
  GOOGLE_HOLDERS,

  kubernetes('namespace namespace_v1', 'all that is in it'),
  kubernetes('persistent_volume_claim persistent_volume_claim_v1', 'the contents of its volume', {
    keptThrough: [
      { types: VOLUMES, join: 'spec.volume_name', name: 'metadata.name', setting: RETAINED },
      { types: CLASSES, join: 'spec.storage_class_name', name: 'metadata.name', setting: 'reclaim_policy=Retain' },
    ],
  }),
  kubernetes('persistent_volume persistent_volume_v1', 'its contents', {
    keptBy: [RETAINED],
  }),

  cloudflare('zone', 'its records and settings'),
  cloudflare('workers_kv_namespace', 'its keys'),
  cloudflare('r2_bucket', 'its objects'),
  cloudflare('d1_database', 'its tables'),
  cloudflare('queue', 'its messages'),
  cloudflare('secrets_store', 'its secrets'),
  cloudflare('stream image', 'what was uploaded'),

  github('repository', 'its history, issues and pull requests', { keptBy: ['archive_on_destroy'] }),
  github('enterprise_organization', 'its repositories'),
  github('release', 'its assets'),
  github('issue', 'its comments'),
].flat();
