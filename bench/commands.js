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

export const emptyNode = { name: 'An empty Node', argv: [process.execPath, '-e', ''], verify: succeeds };

const READ_ALL =
  "for (const file of fs.readdirSync('.', { recursive: true })) if (file.endsWith('.tf')) fs.readFileSync(file)";
export const bareRead = { name: 'Reading every .tf file', argv: [process.execPath, '-e', READ_ALL], verify: succeeds };

/** A check with every default rule. */
export function tftether(name, workload) {
  const verify = ({ stdout }) => assert.deepEqual(summarize(stdout), { causes: undefined, ...workload.expected });
  return { name, args: checkArguments(workload), verify };
}

export function checkArguments(workload) {
  return ['check', ...workload.args, '--format', 'json'];
}

/** Where a report's source came from, how many findings each rule has, and how many changes each kind of cause. */
export function summarize(reportJson) {
  const { plans, findings, changes } = JSON.parse(reportJson);
  const tally = (names) =>
    names.reduce((counts, name) => Object.assign(counts, { [name]: (counts[name] ?? 0) + 1 }), {});
  const kinds = changes.flatMap(({ causes = [] }) => causes.map(({ kind }) => kind));
  return {
    sources: plans.map(({ source }) => source),
    findings: tally(findings.map(({ rule }) => rule)),
    causes: kinds.length > 0 ? tally(kinds) : undefined,
  };
}

/** Those that are on the PATH. Terraform must also have the plan's provider, and be the release that saved it. */
export function installedPeers(folder) {
  const options = { cwd: folder, env: { ...process.env, CHECKPOINT_DISABLE: '1' }, stdio: 'ignore' };
  const trivy = ['trivy', 'config', '--skip-check-update', '--skip-version-check', '--disable-telemetry'];
  const show = ['show', '-json', 'tfplan'];
  const canShow = [['init', '-input=false'], show].every((args) => spawnSync('terraform', args, options).status === 0);
  return [
    { name: 'conftest, one policy', argv: ['conftest', 'test', '--policy', POLICY, 'plan.json'] },
    { name: 'trivy, saved plan', argv: [...trivy, 'tfplan'] },
    ...(canShow ? [{ name: 'terraform show -json', argv: ['terraform', ...show] }] : []),
  ].flatMap((peer) => (isInstalled(peer.argv[0]) ? { ...peer, verify: succeeds } : []));
}
