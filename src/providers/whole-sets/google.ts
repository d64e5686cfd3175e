import type { WholeSet } from './row.js';
import { lastSegment } from './spellings.js';

const BASIC_ROLES = new Map([
  ['roles/bigquery.dataOwner', 'OWNER'],
  ['roles/bigquery.dataEditor', 'WRITER'],
  ['roles/bigquery.dataViewer', 'READER'],
]);

/** BigQuery answers with the basic name of a role, and with a bare address for an IAM member. */
function datasetAccess(text: string, field: string): string {
  if (field === 'role') return BASIC_ROLES.get(text) ?? text;
  return text.replace(/^(user|group|serviceAccount|domain):/, '').toLowerCase();
}

const DATASET = ['project', 'dataset_id'];
const PRINCIPAL = 'user_by_email|group_by_email|domain|special_group|iam_member';
const AUTHORIZED = 'view.table_id|routine.routine_id|dataset.dataset.dataset_id';

function cloudRunEnvironment(type: string, path: string): WholeSet {
  const secret = 'value_source.secret_key_ref.secret';
  const noun = 'environment variable';
  return {
    type,
    path,
    identity: ['name'],
    noun,
    secretField: secret,
    target: [secret],
    spelling: (text, field) => (field === secret ? lastSegment(text) : text),
  };
}

export const GOOGLE_SETS: readonly WholeSet[] = [
  {
    type: 'google_bigquery_dataset',
    path: 'access',
    identity: ['role', `${PRINCIPAL}|${AUTHORIZED}`],
    within: ['view.project_id|routine.project_id|dataset.dataset.project_id', 'view.dataset_id|routine.dataset_id'],
    noun: 'access entry',
    declarable: true,
    spelling: datasetAccess,
    parent: DATASET,
    rivals: [
      { type: 'google_bigquery_dataset_access', join: DATASET },
      { type: 'google_bigquery_dataset_iam_member', join: DATASET, identity: ['role', 'member'] },
      { type: 'google_bigquery_dataset_iam_binding', join: DATASET, identity: ['role', 'members'] },
    ],
  },
  {
    type: 'google_compute_project_metadata',
    path: 'metadata',
    noun: 'metadata key',
    parent: ['project'],
    parentType: 'google_project',
    takesOver: true,
    rivals: [
      { type: 'google_compute_project_metadata_item', join: ['project'], identity: ['key'] },
      { type: 'google_compute_project_metadata', join: ['project'] },
    ],
  },
  { type: 'google_compute_instance', path: 'metadata', noun: 'metadata key' },
  {
    type: 'google_compute_instance',
    path: 'attached_disk',
    identity: ['source'],
    noun: 'attached disk',
    spelling: lastSegment,
    parent: ['project', 'zone', 'name'],
    rivals: [{ type: 'google_compute_attached_disk', join: ['project', 'zone', 'instance'], identity: ['disk'] }],
  },
  cloudRunEnvironment('google_cloud_run_v2_service', 'template.containers.env'),
  cloudRunEnvironment('google_cloud_run_v2_job', 'template.template.containers.env'),
  {
    type: 'google_sql_database_instance',
    path: 'settings.ip_configuration.authorized_networks',
    identity: ['value'],
    noun: 'authorized network',
    declarable: true,
    format: 'networks',
  },
  { type: 'google_sql_database_instance', path: 'settings.database_flags', identity: ['name'], noun: 'database flag' },
  {
    type: 'google_compute_security_policy',
    path: 'rule',
    identity: ['priority'],
    noun: 'rule',
    // The default rule cannot be deleted.
    housekeeping: /^2147483647$/,
    parent: ['project', 'name'],
    rivals: [{ type: 'google_compute_security_policy_rule', join: ['project', 'security_policy'] }],
  },
];
