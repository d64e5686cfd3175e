import type { WholeSet } from './row.js';
import { caseless } from './spellings.js';

function children(type: string, path: string, noun: string, rival: string, parentName: string): WholeSet {
  return {
    type,
    path,
    identity: ['name'],
    noun,
    spelling: caseless,
    parent: ['resource_group_name', 'name'],
    rivals: [{ type: rival, join: ['resource_group_name', parentName] }],
  };
}

const APPS = ['linux_function', 'windows_function', 'linux_web', 'windows_web'].flatMap((app) => [
  `azurerm_${app}_app`,
  `azurerm_${app}_app_slot`,
]);

export const AZURE_SETS: readonly WholeSet[] = [
  children(
    'azurerm_network_security_group',
    'security_rule',
    'security rule',
    'azurerm_network_security_rule',
    'network_security_group_name',
  ),
  children('azurerm_virtual_network', 'subnet', 'subnet', 'azurerm_subnet', 'virtual_network_name'),
  {
    ...children('azurerm_route_table', 'route', 'route', 'azurerm_route', 'route_table_name'),
    target: ['next_hop_type', 'next_hop_in_ip_address'],
  },
  {
    type: 'azurerm_key_vault',
    path: 'access_policy',
    identity: ['object_id'],
    noun: 'access policy',
    spelling: caseless,
    globalParent: true,
    rivals: [{ type: 'azurerm_key_vault_access_policy', join: ['key_vault_id'] }],
  },
  ...[...APPS, 'azurerm_function_app_flex_consumption'].map((type) => ({
    type,
    path: 'app_settings',
    noun: 'app setting',
  })),
];
