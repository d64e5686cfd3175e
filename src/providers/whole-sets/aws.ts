import type { WholeSet } from './row.js';

const BUCKET = { parent: ['bucket'], parentType: 'aws_s3_bucket', globalParent: true, takesOver: true };

function notification(path: string, noun: string, identity?: readonly string[]): WholeSet {
  const type = 'aws_s3_bucket_notification';
  return { type, path, noun, identity, format: 'notifications', ...BUCKET, rivals: [{ type, join: ['bucket'] }] };
}

function attachedToGroup(path: string, noun: string, field: string, source: string): WholeSet {
  const join = ['region', 'autoscaling_group_name'];
  return {
    type: 'aws_autoscaling_group',
    path,
    noun,
    parent: ['region', 'name'],
    rivals: [
      { type: 'aws_autoscaling_attachment', join, identity: [field] },
      {
        type: 'aws_autoscaling_traffic_source_attachment',
        join,
        identity: ['traffic_source.identifier'],
        when: { 'traffic_source.type': source },
      },
    ],
  };
}

function sharedThroughRam(path: string, noun: string, rival: string, field: string): WholeSet {
  return {
    type: 'aws_ram_resource_share_associations_exclusive',
    path,
    noun,
    parent: ['resource_share_arn'],
    parentType: 'aws_ram_resource_share',
    takesOver: true,
    rivals: [{ type: rival, join: ['resource_share_arn'], identity: [field], peace: 'if-listed' }],
  };
}

export const AWS_SETS: readonly WholeSet[] = [
  { type: 'aws_lambda_function', path: 'environment.variables', noun: 'environment variable' },
  ...['lambda_function', 'queue', 'topic'].map((path) =>
    notification(path, 'notification', [`${path}_arn`, 'events', 'filter_prefix', 'filter_suffix']),
  ),
  notification('eventbridge', 'destination'),
  {
    type: 'aws_s3_bucket_policy',
    path: 'policy',
    noun: 'statement',
    format: 'policy-statements',
    ...BUCKET,
    shownBy: 'policy',
    rivals: [
      { type: 'aws_s3_bucket_policy', join: ['bucket'] },
      { type: 'aws_s3_bucket', join: ['bucket'], path: 'policy' },
    ],
  },
  {
    type: 'aws_s3_bucket_lifecycle_configuration',
    path: 'rule',
    identity: ['id'],
    noun: 'lifecycle rule',
    ...BUCKET,
    shownBy: 'lifecycle_rule',
    rivals: [
      { type: 'aws_s3_bucket_lifecycle_configuration', join: ['bucket'] },
      { type: 'aws_s3_bucket', join: ['bucket'], path: 'lifecycle_rule' },
    ],
  },
  attachedToGroup('target_group_arns', 'target group', 'lb_target_group_arn|alb_target_group_arn', 'elbv2'),
  attachedToGroup('load_balancers', 'load balancer', 'elb', 'elb'),
  {
    type: 'aws_dynamodb_table',
    path: 'replica',
    identity: ['region_name'],
    noun: 'replica',
    parent: ['arn'],
    globalParent: true,
    rivals: [{ type: 'aws_dynamodb_table_replica', join: ['global_table_arn'], identity: ['region|arn'] }],
    // Before version 6 of the provider, only a replica's ARN tells its region.
    spelling: (text) => text.split(':')[3] ?? text,
  },
  {
    type: 'aws_cloudfrontkeyvaluestore_keys_exclusive',
    path: 'resource_key_value_pair',
    identity: ['key'],
    noun: 'key',
    parent: ['key_value_store_arn'],
    parentType: 'aws_cloudfront_key_value_store',
    takesOver: true,
    rivals: [{ type: 'aws_cloudfrontkeyvaluestore_key', join: ['key_value_store_arn'], peace: 'if-listed' }],
  },
  sharedThroughRam('principals', 'principal', 'aws_ram_principal_association', 'principal'),
  sharedThroughRam('resource_arns', 'shared resource', 'aws_ram_resource_association', 'resource_arn'),
];
