// Each answer is undefined or empty when git is missing, the folder is no repository's root, or it lacks the object.
import { MAX_PLAN_BYTES } from '../limits.js';
import { entryOf, type Entry } from './tree.js';

export const COMMIT_ID = /^[\da-f]{40}([\da-f]{24})?$/;

/** What Terraform and Terragrunt write by themselves. */
const TOOLS_OWN = ['.terraform', '.terraform.lock.hcl', '.terragrunt-cache', '*.tfstate', '*.tfstate.backup'];

export function checkedOutCommit(root: string): string | undefined {
  return commitNamed(root, 'HEAD');
}

export function commitNamed(root: string, revision: string): string | undefined {
  if (revision.startsWith('-')) return undefined;
  const id = git(root, ['rev-parse', '--verify', `${revision}^{commit}`])
    ?.toString()
    .trim();
  return id !== undefined && COMMIT_ID.test(id) ? id : undefined;
}

/** From the commit itself, so that a shallow clone knows them too. */
export function parentsOf(root: string, commit: string): string[] | undefined {
  const header = git(root, ['cat-file', 'commit', commit])?.toString().split('\n\n')[0];
  return header === undefined ? undefined : (header.match(/(?<=^parent )\w+$/gm) ?? []);
}

/** Where the checkout's history leaves that of a revision. */
export function mergeBase(root: string, revision: string): string | undefined {
  const commit = commitNamed(root, revision);
  if (commit === undefined || parentsOf(root, 'HEAD')?.includes(commit)) return commit;
  return git(root, ['merge-base', commit, 'HEAD'])?.toString().trim();
}

export function treeOf(root: string, commit: string): Map<string, Entry> | undefined {
  const listing = git(root, ['ls-tree', '-r', '-t', '-z', '--full-tree', commit])?.toString();
  const entries = listing?.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g);
  return entries && new Map(Array.from(entries, ([, mode = '', id = '', file = '']) => [file, entryOf(mode, id)]));
}

/** Those that the repository has, which in a partial clone are not all. */
export function blobsOf(root: string, ids: readonly string[]): Map<string, Uint8Array> {
  const blobs = new Map<string, Uint8Array>();
  if (ids.length === 0) return blobs;
  const { stdout } = run(root, ['cat-file', '--batch'], { input: `${ids.join('\n')}\n` });
  for (let at = 0; stdout?.includes('\n', at);) {
    const start = stdout.indexOf('\n', at) + 1;
    const [id = '', , size] = stdout.toString('latin1', at, start - 1).split(' ');
    at = size === undefined ? start : start + Number(size) + 1;
    if (size !== undefined && at <= stdout.length) blobs.set(id, stdout.subarray(start, at - 1));
  }
  return blobs;
}

/** Which of the checkout's tracked files and submodules differ from a commit's. */
export function filesDifferingFrom(root: string, commit: string): Set<string> | undefined {
  const names = git(root, ['diff', '--name-only', '--no-renames', '--ignore-submodules=untracked', '-z', commit, '--']);
  return names && new Set(namesIn(names));
}

/** The files that `git add` would add, less another repository and what the tools write. */
export function untrackedFiles(root: string): string[] | undefined {
  // The user's own list of ignored files is in the home folder.
  const { HOME, XDG_CONFIG_HOME, USERPROFILE } = process.env;
  const args = ['ls-files', '--others', '--exclude-standard', ...TOOLS_OWN.map((name) => `--exclude=${name}`), '-z'];
  const names = git(root, args, { HOME, XDG_CONFIG_HOME, USERPROFILE });
  return names && namesIn(names).filter((name) => !name.endsWith('/'));
}

function namesIn(output: Buffer): string[] {
  return output.toString().split('\0').slice(0, -1);
}

function git(root: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Buffer | undefined {
  const { status, stdout } = run(root, args, { env });
  return status === 0 ? stdout : undefined;
}

function run(
  root: string,
  args: readonly string[],
  { env, input = '' }: { env?: NodeJS.ProcessEnv; input?: string },
): { status: number | null; stdout: Buffer | undefined } {
  // Slow to load, and most runs without a base never ask git.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  return spawnSync('git', ['--git-dir=.git', '-c', 'core.fsmonitor=', ...args], {
    cwd: root,
    // A partial clone would otherwise go to the network for what it lacks.
    env: { ...env, PATH: process.env.PATH, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' },
    input,
    stdio: ['pipe', 'pipe', 'ignore'],
    maxBuffer: MAX_PLAN_BYTES,
    timeout: 30_000,
  });
}
