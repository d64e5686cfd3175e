import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** The address, version and schema of each provider, by sources such as `hashicorp/aws`. Needs Terraform on the PATH. */
export function readProviders(sources) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'tftether-schemas-'));
  const terraform = (...args) => execFileSync('terraform', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
  try {
    const required_providers = Object.fromEntries(sources.map((source) => [path.posix.basename(source), { source }]));
    fs.writeFileSync(path.join(cwd, 'main.tf.json'), JSON.stringify({ terraform: { required_providers } }));
    terraform('init', '-input=false');
    const versions = JSON.parse(terraform('version', '-json')).provider_selections;
    const schemas = JSON.parse(terraform('providers', 'schema', '-json')).provider_schemas;
    return Object.entries(schemas).map(([address, schema]) => ({ address, version: versions[address], schema }));
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}
