import type { WholeSet } from './row.js';

const OBJECT = ['metadata.namespace', 'metadata.name'];

function bothNames(kind: string): string[] {
  return [`kubernetes_${kind}`, `kubernetes_${kind}_v1`];
}

function dataKeys(kind: string): WholeSet[] {
  return bothNames(kind).flatMap((type) => {
    const keys = { type, noun: 'key', nameSpace: 'data', parent: OBJECT };
    return [
      { ...keys, path: 'data', rivals: [{ type: `kubernetes_${kind}_v1_data`, join: OBJECT, path: 'data' }] },
      { ...keys, path: 'binary_data' },
    ];
  });
}

function awsAuth(type: string): WholeSet[] {
  const mappings = { type, format: 'yaml', when: { 'metadata.name': 'aws-auth' } } as const;
  return [
    {
      ...mappings,
      path: 'data.mapRoles',
      identity: ['rolearn'],
      noun: 'role mapping',
      // EKS maps a role without its path.
      spelling: (arn) => arn.replace(/:role\/.*\//, ':role/'),
      rivals: [
        { type: 'aws_eks_node_group', join: [], identity: ['node_role_arn'] },
        { type: 'aws_eks_fargate_profile', join: [], identity: ['pod_execution_role_arn'] },
      ],
    },
    { ...mappings, path: 'data.mapUsers', identity: ['userarn'], noun: 'user mapping' },
  ];
}

function environment(type: string, kind: string): WholeSet {
  return {
    type,
    path: 'spec.template.spec.container.env',
    identity: ['name'],
    noun: 'environment variable',
    secretField: 'value_from.secret_key_ref.name',
    target: ['value_from.secret_key_ref.name', 'value_from.secret_key_ref.key'],
    parent: OBJECT,
    rivals: [{ type: 'kubernetes_env', join: OBJECT, path: 'env', when: { kind, init_container: false } }],
  };
}

function subjects(type: string): WholeSet {
  return {
    type,
    path: 'subject',
    identity: ['kind', 'namespace', 'name'],
    noun: 'subject',
    declarable: true,
    spelling: (text, field) => (field === 'namespace' && text === '' ? 'default' : text),
  };
}

export const KUBERNETES_SETS: readonly WholeSet[] = [
  ...dataKeys('config_map'),
  ...dataKeys('secret'),
  ...[...bothNames('config_map'), 'kubernetes_config_map_v1_data'].flatMap(awsAuth),
  ...bothNames('deployment').map((type) => environment(type, 'Deployment')),
  ...bothNames('stateful_set').map((type) => environment(type, 'StatefulSet')),
  ...['kubernetes_daemonset', 'kubernetes_daemon_set_v1'].map((type) => environment(type, 'DaemonSet')),
  ...[...bothNames('role_binding'), ...bothNames('cluster_role_binding')].map(subjects),
];
