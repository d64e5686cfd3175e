// Usage: . .tools/env.sh && node scripts/kept-pointers.js [FILE]    The default is src/providers/kept-pointers.ts.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readProviders } from './provider-schemas.js';

const POINTS =
  /(^|_)(ids?|arns?)$|(security_groups|subnets|load_balancers|_group_name|instance_profile|service_account|subnetwork|network)$/;
// Where the object is, what it was first made from, and what a service fills in or moves by itself.
const NOT_CHOSEN =
  /snapshot|source|image|backup|^(id|(account|catalog|owner|project|tenant|subscription|aws_account)_id|network_interface_id|instance_id)$/;

function* pointersIn({ attributes = {}, block_types = {} }, prefix) {
  for (const [name, { optional, computed, type }] of Object.entries(attributes)) {
    const isText = [type].flat().at(-1) === 'string' && type[0] !== 'map';
    if (optional && computed && isText && POINTS.test(name) && !NOT_CHOSEN.test(name)) yield prefix + name;
  }
  for (const [name, { block }] of Object.entries(block_types)) yield* pointersIn(block, `${prefix}${name}.`);
}

const providers = readProviders(['hashicorp/aws', 'hashicorp/azurerm', 'hashicorp/google']);
const rows = providers.flatMap(({ schema }) =>
  Object.entries(schema.resource_schemas).flatMap(([type, { block }]) => [...pointersIn(block, `${type}.`)]),
);
const versions = providers.map(({ address, version }) => `${address.replace(/.*\//, '')} ${version}`).join(', ');
fs.writeFileSync(
  process.argv[2] ?? fileURLToPath(new URL('../src/providers/kept-pointers.ts', import.meta.url)),
  `// Written by scripts/kept-pointers.js from ${versions}.

/** One to a line: the arguments that point at another object, and keep their value when they are left out. */
export const KEPT_POINTERS = \`\n${rows.sort().join('\n')}\n\`;
`,
);
