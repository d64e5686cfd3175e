// Usage: . .tools/env.sh && node scripts/schema-tables.js [FOLDER]
// Writes what `read: direct` needs of the providers' schemas. The default folder is data/provider-schemas/.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readProviders } from './provider-schemas.js';

const HASHICORP = ['aws', 'azurerm', 'google', 'kubernetes', 'local', 'null', 'random', 'tls'];
const SOURCES = [...HASHICORP.map((name) => `hashicorp/${name}`), 'cloudflare/cloudflare'];
const PREFIXES = { resource_schemas: '', data_source_schemas: 'data.', action_schemas: 'action.' };
const ITEMS = { list: '.*', map: '.*', set: '.@' };

/** Every attribute and block at any depth, with its path, and whether it is marked or holds numbers. */
function* membersOf({ attributes = {}, block_types = {} } = {}, prefix = '') {
  for (const [name, member] of Object.entries({ ...attributes, ...block_types })) {
    const { sensitive = false, type, nested_type, block, nesting_mode = nested_type?.nesting_mode } = member;
    let item = type;
    while (Array.isArray(item) && item[0] in ITEMS) item = item[1];
    yield { name, path: prefix + name, sensitive, spelling: item === 'number' ? `#${name}` : name };
    const fields = item?.[0] === 'object' ? Object.entries(item[1]).map(([field, type]) => [field, { type }]) : [];
    const inner = block ?? nested_type ?? { attributes: Object.fromEntries(fields) };
    yield* membersOf(inner, `${prefix}${name}${ITEMS[nesting_mode] ?? ''}.`);
  }
}

const sorted = (words) => [...new Set(words)].sort();

function tableOf(schema) {
  const types = Object.entries(PREFIXES).flatMap(([kind, prefix]) =>
    Object.entries(schema[kind] ?? {}).map(([type, { block }]) => [prefix + type, [...membersOf(block)]]),
  );
  const members = types.flatMap(([, own]) => own);
  const spellings = new Set(members.map(({ spelling }) => spelling));
  const marked = new Set(members.filter(({ sensitive }) => sensitive).map(({ name }) => name));
  const isShared = ({ name }) => !marked.has(name) && spellings.has(name) !== spellings.has(`#${name}`);
  const row = ([type, own]) => [
    type,
    ...sorted(own.filter(({ sensitive }) => sensitive).map((member) => `!${member.path}`)),
    ...sorted(own.filter((member) => !isShared(member)).map(({ spelling }) => spelling)),
  ];
  return {
    names: sorted(members.filter(isShared).map(({ spelling }) => spelling)),
    types: sorted(types.map((type) => row(type).join(' '))),
  };
}

const folder = process.argv[2] ?? fileURLToPath(new URL('../data/provider-schemas', import.meta.url));
for (const { address, version, schema } of readProviders(SOURCES)) {
  const { names, types } = tableOf(schema);
  const text = `// Written by scripts/schema-tables.js from ${address.replace(/^[^/]*\//, '')} ${version}. src/plan/direct/schema.ts has the format.

export const names = \`\n${names.join('\n')}\n\`;

export const types = \`\n${types.join('\n')}\n\`;
`;
  fs.writeFileSync(path.join(folder, `${path.posix.basename(address)}.ts`), text);
}
