import type { WholeSet } from './row.js';

const DIRECTIONS = ['ingress', 'egress'];
const PORTS = ['from_port', 'to_port'];
const NETWORKS = 'cidr_blocks|ipv6_cidr_blocks|prefix_list_ids';

function inlineRules(type: string, direction: string): WholeSet {
  const join = ['security_group_id'];
  return {
    type,
    path: direction,
    identity: ['protocol', ...PORTS, `${NETWORKS}|security_groups|self`],
    noun: `${direction} rule`,
    format: 'firewall-rules',
    declarable: true,
    globalParent: true,
    rivals: [
      {
        type: 'aws_security_group_rule',
        join,
        identity: ['protocol', ...PORTS, `${NETWORKS}|source_security_group_id|self`],
        when: { type: direction },
      },
      {
        type: `aws_vpc_security_group_${direction}_rule`,
        join,
        identity: ['ip_protocol', ...PORTS, 'cidr_ipv4|cidr_ipv6|prefix_list_id|referenced_security_group_id'],
      },
    ],
  };
}

function exclusiveRules(direction: string): WholeSet {
  const join = ['security_group_id'];
  const rival = { join, identity: ['security_group_rule_id'], peace: 'if-listed' } as const;
  return {
    type: 'aws_vpc_security_group_rules_exclusive',
    path: `${direction}_rule_ids`,
    noun: `${direction} rule`,
    parent: join,
    parentType: 'aws_security_group',
    takesOver: true,
    rivals: [
      { type: `aws_vpc_security_group_${direction}_rule`, ...rival },
      { type: 'aws_security_group_rule', ...rival, when: { type: direction } },
    ],
  };
}

function routes(type: string, parent: string, moreTargets: readonly string[]): WholeSet {
  return {
    type,
    path: 'route',
    identity: ['cidr_block|ipv6_cidr_block|destination_prefix_list_id'],
    noun: 'route',
    declarable: true,
    target: [
      'core_network_arn',
      'egress_only_gateway_id',
      'gateway_id',
      'nat_gateway_id',
      'network_interface_id',
      'transit_gateway_id',
      'vpc_endpoint_id',
      'vpc_peering_connection_id',
      ...moreTargets,
    ],
    parent: [parent],
    globalParent: true,
    rivals: [
      {
        type: 'aws_route',
        join: ['route_table_id'],
        identity: ['destination_cidr_block|destination_ipv6_cidr_block|destination_prefix_list_id'],
      },
    ],
  };
}

function aclRules(type: string, parent: string): WholeSet[] {
  return DIRECTIONS.map((direction) => ({
    type,
    path: direction,
    identity: ['rule_no'],
    noun: `${direction} rule`,
    parent: [parent],
    globalParent: true,
    rivals: [
      {
        type: 'aws_network_acl_rule',
        join: ['network_acl_id'],
        identity: ['rule_number'],
        when: { egress: direction === 'egress' },
      },
    ],
  }));
}

/** Host names ignore case and a final dot; Route 53 gives `*` back as an escape. Other text stays as it is. */
function dnsName(text: string): string {
  const name = text.replace('\\052', '*');
  return /^[\w*-]+(\.[\w-]+)+\.?$/.test(name) ? name.toLowerCase().replace(/\.$/, '') : text;
}

export const AWS_NETWORK_SETS: readonly WholeSet[] = [
  ...DIRECTIONS.flatMap((direction) => [
    inlineRules('aws_security_group', direction),
    inlineRules('aws_default_security_group', direction),
    exclusiveRules(direction),
  ]),
  routes('aws_route_table', 'id', ['carrier_gateway_id', 'local_gateway_id']),
  routes('aws_default_route_table', 'default_route_table_id', ['instance_id']),
  ...aclRules('aws_network_acl', 'id'),
  ...aclRules('aws_default_network_acl', 'default_network_acl_id'),
  {
    type: 'aws_ec2_managed_prefix_list',
    path: 'entry',
    identity: ['cidr'],
    noun: 'entry',
    declarable: true,
    format: 'networks',
    rivals: [{ type: 'aws_ec2_managed_prefix_list_entry', join: ['prefix_list_id'] }],
  },
  {
    type: 'aws_route53_zone',
    path: 'vpc',
    identity: ['vpc_id'],
    noun: 'VPC association',
    parent: ['zone_id'],
    globalParent: true,
    rivals: [{ type: 'aws_route53_zone_association', join: ['zone_id'] }],
  },
  { type: 'aws_route53_record', path: 'records', noun: 'record', spelling: dnsName },
  {
    type: 'aws_route53_records_exclusive',
    path: 'resource_record_set',
    identity: ['name', 'type', 'set_identifier'],
    noun: 'record set',
    spelling: dnsName,
    parent: ['zone_id'],
    parentType: 'aws_route53_zone',
    takesOver: true,
    rivals: [
      {
        type: 'aws_route53_record',
        join: ['zone_id'],
        identity: ['fqdn', 'type', 'set_identifier'],
        peace: 'if-listed',
      },
    ],
  },
  { type: 'aws_wafv2_ip_set', path: 'addresses', noun: 'address', format: 'networks' },
  {
    type: 'aws_wafv2_web_acl',
    path: 'rule',
    identity: ['name'],
    noun: 'rule',
    parent: ['arn'],
    globalParent: true,
    rivals: [
      { type: 'aws_wafv2_web_acl_rule', join: ['web_acl_arn'] },
      { type: 'aws_wafv2_web_acl_rule_group_association', join: ['web_acl_arn'], identity: ['rule_name'] },
    ],
  },
];
