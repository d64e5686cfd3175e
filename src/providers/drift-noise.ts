/** What a service writes by itself, and writes again or does not miss once an apply has removed it. `*` is a wildcard. */
export interface DriftNoise {
  readonly type: string;
  /** With dots and without indexes. It covers everything beneath it. */
  readonly attribute: string;
  /** Limits it to these keys of a map. */
  readonly keys?: readonly string[] | undefined;
  /** Limits it to what the refresh does not find at all. */
  readonly whenMissing?: boolean;
}

const CLOUD_RUN_KEYS = [
  'client.knative.dev/*',
  'serving.knative.dev/*',
  'run.googleapis.com/client-*',
  'run.googleapis.com/operation-id',
  'run.googleapis.com/ingress-status',
  'run.googleapis.com/urls',
  'run.googleapis.com/creator',
  'run.googleapis.com/lastModifier',
  'run.googleapis.com/startupProbeType',
  'cloud.googleapis.com/location',
];

const CONTROLLER_KEYS = [
  'kubectl.kubernetes.io/last-applied-configuration',
  'kubectl.kubernetes.io/restartedAt',
  'deployment.kubernetes.io/*',
  'deprecated.daemonset.template.generation',
  'autoscaling.alpha.kubernetes.io/conditions',
  'autoscaling.alpha.kubernetes.io/current-metrics',
  'control-plane.alpha.kubernetes.io/leader',
  'ingress.kubernetes.io/backends',
  'ingress.kubernetes.io/*forwarding-rule',
  'ingress.kubernetes.io/*target-proxy',
  'ingress.kubernetes.io/url-map',
  'cattle.io/status',
  'cattle.io/timestamp',
  'lifecycle.cattle.io/*',
  'field.cattle.io/publicEndpoints',
  'cloud.google.com/neg-status',
  'autopilot.gke.io/*',
  'metallb.*/ip-allocated-from-pool',
];

export const DRIFT_NOISE: readonly DriftNoise[] = [
  // AWS does not record a parameter that is given its default, nor a new apply method for an unchanged value.
  { type: 'aws_*_parameter_group', attribute: 'parameter', whenMissing: true },
  { type: 'aws_*_parameter_group', attribute: 'parameter.apply_method' },
  { type: 'azurerm_*', attribute: 'tags', keys: ['hidden-link*', 'hidden-related*'] },
  ...['client', 'client_version', 'template.revision'].map((attribute) => ({
    type: 'google_cloud_run_v2_*',
    attribute,
  })),
  { type: 'google_cloud_run_service', attribute: 'template.metadata.name' },
  { type: 'google_cloud_run_*', attribute: '*labels', keys: CLOUD_RUN_KEYS },
  { type: 'google_cloud_run_*', attribute: '*annotations', keys: CLOUD_RUN_KEYS },
  { type: 'google_*', attribute: '*labels', keys: ['goog-*', 'deployment-tool'] },
  { type: 'helm_release', attribute: 'status' },
  { type: 'kubernetes_*', attribute: '*metadata.annotations', keys: CONTROLLER_KEYS },
  { type: 'kubernetes_*', attribute: 'metadata.labels', keys: ['kubernetes.io/metadata.name'] },
];

/** Fields that a service keeps up by itself. They count only where the apply sets them back, as it does an object's `etag`. */
export const STAMP = new RegExp(
  [
    /^(etag|lock_token|(observed_)?generation|resource_version|version(_id)?|revision_id|disk_size|size_in_bytes)$/,
    /^(status|state|conditions?|terminal_condition|reconciling|attachment_count|creator|last_modifier)$/,
    /(^|_)fingerprint$|^(last|latest|num|number_of)_|^(created?|creation|updated?|modified)_?(at|on|date|time(stamp)?)$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Attributes in which a provider repeats another one, with its own defaults added. */
export const ECHOES: ReadonlyMap<string, string> = new Map([
  ['tags_all', 'tags'],
  ['effective_labels', 'labels'],
  ['terraform_labels', 'labels'],
  ['effective_annotations', 'annotations'],
  ['object', 'manifest'],
]);

/** Attributes that show what a sibling resource has done, where neither their names nor their values give that away. */
export const MIRRORS: readonly { type: string; attributes: readonly string[]; of: readonly string[] }[] = [
  { type: 'aws_s3_bucket', attributes: ['grant'], of: ['aws_s3_bucket_acl'] },
  { type: 'aws_s3_bucket', attributes: ['acceleration_status'], of: ['aws_s3_bucket_accelerate_configuration'] },
  {
    type: 'aws_eip',
    attributes: ['association_id', 'network_interface', 'private_dns', 'private_ip'],
    of: ['aws_eip_association', 'aws_nat_gateway'],
  },
  { type: 'aws_instance', attributes: ['ebs_block_device', 'volume_tags'], of: ['aws_volume_attachment'] },
  {
    type: 'aws_instance',
    attributes: ['associate_public_ip_address', 'public_dns', 'public_ip'],
    of: ['aws_eip', 'aws_eip_association'],
  },
  { type: 'aws_lb_target_group', attributes: ['load_balancer_arns'], of: ['aws_lb_listener', 'aws_lb_listener_rule'] },
  {
    type: 'aws_autoscaling_group',
    attributes: ['traffic_source'],
    of: ['aws_autoscaling_attachment', 'aws_autoscaling_traffic_source_attachment'],
  },
];
