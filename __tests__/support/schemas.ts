import { scratch } from './paths.js';
import { terraform } from './terraform.js';

/** The real providers' schemas, by resource type. For the live suite only; a run takes several seconds. */
export function resourceSchemas(providers) {
  const folder = scratch({ 'main.tf': providers.map((name) => `provider "${name}" {}\n`).join('') });
  terraform(folder, ['init', '-input=false']);
  const { provider_schemas } = JSON.parse(terraform(folder, ['providers', 'schema', '-json']).stdout);
  return Object.assign({}, ...Object.values(provider_schemas).map(({ resource_schemas }) => resource_schemas));
}

/** A block, nested type or attribute type as its fields by name; undefined for what has none. */
export function fieldsOf(node) {
  if (Array.isArray(node)) return node[0] === 'object' ? node[1] : fieldsOf(node[1]);
  if (typeof node !== 'object') return undefined;
  const inner = node.block ?? node.nested_type ?? node.type;
  return inner ? fieldsOf(inner) : { ...node.attributes, ...node.block_types };
}

/** What a dotted path without indexes leads to in a schema; undefined if it leads nowhere. */
export function schemaAt(node, path) {
  return path.split('.').reduce((outer, step) => fieldsOf(outer)?.[step], node);
}
