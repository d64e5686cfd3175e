import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

/**
 * A workload is `{ files, jsonFiles, args, expected }`: the files to write, which of them are plan JSON, the arguments
 * of `tftether check`, and the summary that its report must have. With `base`, those files are committed first.
 */

/** A plan that Terraform made of 10, 1,000 or 10,000 resources. One in ten is a bucket with a secret in its tags. */
export function realPlan(resources) {
  const read = (name) => fs.readFileSync(fileURLToPath(new URL(`plans/${name}`, import.meta.url)));
  return {
    files: {
      'main.tf': read('main.tf'),
      'unit/main.tf': read('unit/main.tf'),
      tfplan: read(`${resources}/tfplan`),
      'plan.json': gunzipSync(read(`${resources}/plan.json.gz`)),
    },
    jsonFiles: ['plan.json'],
    args: ['tfplan', '--plan-json', 'plan.json'],
    expected: { sources: ['saved-plan'], findings: taggedSecretFindings(resources / 10) },
  };
}

export function readDirectly(workload) {
  return { ...workload, args: ['tfplan', '--read', 'direct'] };
}

/** Generated plan JSON beside its source. */
export function generatedPlan(files, findings) {
  return {
    files,
    jsonFiles: ['plan.json'],
    args: ['plan.json'],
    expected: { sources: ['working-directory'], findings },
  };
}

export function taggedSecretFindings(resources) {
  return { 'marked/exposed': resources, 'marked/plaintext-sink': resources };
}

export function writeWorkload(folder, { files, base }) {
  if (base) {
    writeWorkload(folder, { files: base });
    const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.test'];
    for (const args of [['init'], ['add', '.'], ['commit', '--message', 'Base']])
      execFileSync('git', [...identity, ...args], { cwd: folder, stdio: 'ignore' });
  }
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}
