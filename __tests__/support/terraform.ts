import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** Runs real Terraform, or another `binary`, from the PATH. For the live suite only. */
export function terraform(cwd, args, { binary = 'terraform', env = {}, mayFail = false } = {}) {
  const environment = { ...process.env, CHECKPOINT_DISABLE: '1', TF_IN_AUTOMATION: '1', ...env };
  const result = spawnSync(binary, args, { cwd, env: environment, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (result.error) throw new Error(`The live suite needs ${binary} on the PATH: ${result.error.message}`);
  if (result.status !== 0 && !mayFail) throw new Error(`${binary} ${args.join(' ')} failed:\n${result.stderr}`);
  return result;
}

/** Leaves `tfplan` and `plan.json` in the folder, and returns the JSON. */
export function plan(cwd, { args = [], ...options } = {}) {
  terraform(cwd, ['init', '-input=false'], options);
  terraform(cwd, ['plan', '-input=false', '-out=tfplan', ...args], options);
  const { stdout } = terraform(cwd, ['show', '-json', 'tfplan'], options);
  fs.writeFileSync(path.join(cwd, 'plan.json'), stdout);
  return JSON.parse(stdout);
}

export function apply(cwd, options = {}) {
  terraform(cwd, ['init', '-input=false'], options);
  terraform(cwd, ['apply', '-input=false', '-auto-approve'], options);
}
