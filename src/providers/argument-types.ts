// A stack without a plan has no provider to ask, so what an argument takes is told from its name.

/** Arguments of any type, in which a set and a list of the same items are different values. */
export function keepsTypes(type: string, attribute: string): boolean {
  return type === 'terraform_data' && (attribute === 'input' || attribute === 'triggers_replace');
}

/** 0 for an argument that takes a string, 1 for a list or set of strings. */
export function depthWantedBy(type: string, attribute: string): 0 | 1 | undefined {
  if (!/^(data\.)?(aws|azurerm|google|cloudflare)_/.test(type)) return undefined;
  if (/(^|_)(id|arn|name|url|cidr_block)$|^(bucket|role|network|subnetwork|project)$/.test(attribute)) return 0;
  return /(^|_)(ids|arns|names|cidr_blocks)$|^(subnets|security_groups)$/.test(attribute) ? 1 : undefined;
}
