import type { Path } from '../base/path.js';

/** Types whose ids are this prefix, followed by hexadecimal digits and hyphens. Other types' ids may be anything. */
const PLAIN_ID_PREFIXES: ReadonlyMap<string, string> = new Map([
  ['terraform_data', ''],
  ['null_resource', ''],
  ['random_uuid', ''],
  ['aws_eip', 'eipalloc-'],
  ['aws_flow_log', 'fl-'],
  ['aws_instance', 'i-'],
  ['aws_internet_gateway', 'igw-'],
  ['aws_nat_gateway', 'nat-'],
  ['aws_network_acl', 'acl-'],
  ['aws_network_interface', 'eni-'],
  ['aws_route_table', 'rtb-'],
  ['aws_security_group', 'sg-'],
  ['aws_subnet', 'subnet-'],
  ['aws_vpc', 'vpc-'],
  ['aws_vpc_endpoint', 'vpce-'],
]);

/** What an attribute looks like, before it is known. */
export interface IdShape {
  readonly prefix: string;
  /** Whether only hexadecimal digits and hyphens follow. */
  readonly plain: boolean;
}

export function shapeOf(type: string, path: Path): IdShape | undefined {
  const attribute = path.join();
  if (attribute === 'arn' && type.startsWith('aws_')) return { prefix: 'arn:', plain: false };
  const prefix = attribute === 'id' ? PLAIN_ID_PREFIXES.get(type) : undefined;
  return prefix === undefined ? undefined : { prefix, plain: true };
}

export function fitsShape(text: string, { prefix, plain }: IdShape): boolean {
  return text.startsWith(prefix) && (!plain || /^[\da-f-]+$/.test(text.slice(prefix.length)));
}
