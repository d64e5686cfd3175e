import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isInstalled } from './measure.js';

const POLICY = fileURLToPath(new URL('flow-log.rego', import.meta.url));

const succeeds = ({ status }) => assert.equal(status, 0);

/** The least that any Node program can do with these files. */
export function floor(jsonFiles) {
  const script = "for (const file of process.argv.slice(1)) JSON.parse(fs.readFileSync(file, 'utf8'))";
  return { name: 'JSON.parse', argv: [process.execPath, '-e', script, ...jsonFiles], verify: succeeds };
}

/** A check with every default rule. */
export function tftether(cli, workload) {
  return {
    name: 'tftether check',
    argv: [process.execPath, cli, ...checkArguments(workload)],
    verify: ({ stdout }) => assert.deepEqual(summarize(stdout), workload.expected),
  };
}

export function checkArguments(workload) {
  return ['check', ...workload.args, '--format', 'json'];
}

/** Where a report's source came from, and how many findings each rule has. */
export function summarize(reportJson) {
  const report = JSON.parse(reportJson);
  const findings = {};
  for (const { rule } of report.findings) findings[rule] = (findings[rule] ?? 0) + 1;
  return { sources: report.plans.map(({ source }) => source), findings };
}

export function installedPeers() {
  const trivy = ['trivy', 'config', '--skip-check-update', '--skip-version-check', '--disable-telemetry'];
  return [
    { name: 'conftest, one policy', argv: ['conftest', 'test', '--policy', POLICY, 'plan.json'], verify: succeeds },
    { name: 'trivy, saved plan', argv: [...trivy, 'tfplan'], verify: succeeds },
    { name: 'trivy, plan JSON', argv: [...trivy, 'plan.json'], verify: succeeds },
    {
      name: 'checkov, one check',
      argv: ['checkov', '--file', 'plan.json', '--check', 'CKV2_AWS_11', '--skip-download', '--soft-fail', '--quiet'],
      // A build that lacks the graph checks runs none and prints nothing.
      verify: ({ stdout }) => assert.match(stdout, /Passed checks: \d+/),
    },
  ].filter(({ argv }) => isInstalled(argv[0]));
}

/** Undefined unless Terraform is installed, has the plan's provider and is the release that saved the plan. */
export function terraformShow(folder) {
  const argv = ['terraform', 'show', '-json', 'tfplan'];
  const options = { cwd: folder, env: { ...process.env, CHECKPOINT_DISABLE: '1' }, stdio: 'ignore' };
  const works = [['init', '-input=false'], argv.slice(1)].every(
    (args) => spawnSync(argv[0], args, options).status === 0,
  );
  return works ? { name: 'terraform show -json', argv, verify: succeeds } : undefined;
}
