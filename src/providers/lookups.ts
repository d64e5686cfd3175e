// How a data source finds an object of the resource type of its own name.

/** What a data source and a resource of one type are sure to agree on. */
export const SAME_IN_BOTH = /(^|_)(id|arn)$|^self_link$/;

/** Arguments that choose among the matches, or add to what is read. */
export const NO_CONDITION = /^(most_recent|timeouts|with_decryption|include_\w+)$/;

/** By type: a data source's switch, and the block that a resource has if that switch finds it. */
export const SWITCHES: ReadonlyMap<string, readonly [argument: string, block: string]> = new Map([
  ['aws_route53_zone', ['private_zone', 'vpc']],
]);
