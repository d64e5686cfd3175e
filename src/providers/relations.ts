/** Every instance of one type must be pointed at by an attribute of another. */
export interface Relation {
  readonly id: string;
  readonly every: string;
  /** As `type.attribute`. Any one of them satisfies the relation. */
  readonly referencedBy: readonly string[];
  /** Completes "has no …". */
  readonly lacks?: string;
  readonly onByDefault?: boolean;
  /** Limits the relation to some instances. Undefined when that hangs on an unknown value. */
  readonly appliesTo?: (address: string) => boolean | undefined;
}

export const RELATIONS: readonly Relation[] = [
  { id: 'vpc-flow-log', every: 'aws_vpc', referencedBy: ['aws_flow_log.vpc_id'], lacks: 'flow log', onByDefault: true },
  {
    id: 'vpc-flow-log',
    every: 'ibm_is_vpc',
    referencedBy: ['ibm_is_flow_log.target'],
    lacks: 'flow log',
    onByDefault: true,
  },
];
