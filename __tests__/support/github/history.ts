// What GitHub tells of a repository's history, from the real one in `github.origin`. Undefined is "not found".
import { spawnSync } from 'node:child_process';
import { GIT } from '../git.js';

const STATUSES = { A: 'added', D: 'removed', R: 'renamed' };

function ask({ origin }, ...args) {
  if (!origin) return undefined;
  const { status, stdout } = spawnSync(GIT, args, { cwd: origin, env: {}, maxBuffer: 2 ** 30 });
  return status === 0 ? stdout : undefined;
}

const words = (output) => output?.toString().split(/\s+/).filter(Boolean);

export function getCommit(github, _, commit) {
  const [sha, ...parents] = words(ask(github, 'rev-list', '--parents', '--max-count=1', commit)) ?? [];
  return sha && { sha, parents: parents.map((parent) => ({ sha: parent })) };
}

export function getTree(github, { url }, sha) {
  const listing = ask(github, 'ls-tree', '-z', ...(url.searchParams.has('recursive') ? ['-r', '-t'] : []), sha);
  if (!listing) return undefined;
  const rows = listing.toString().matchAll(/(\d+) (\w+) (\w+)\t([^\0]*)\0/g);
  const tree = Array.from(rows, ([, mode, type, id, path]) => ({ path, mode, type, sha: id }));
  return { sha, tree: tree.slice(0, github.mostTreeEntries), truncated: tree.length > github.mostTreeEntries };
}

export function getBlob(github, _, sha) {
  const bytes = ask(github, 'cat-file', 'blob', sha);
  return bytes && { sha, encoding: 'base64', content: bytes.toString('base64').replace(/.{60}/g, '$&\n') };
}

export function compare(github, _, base, head) {
  const [sha] = words(ask(github, 'merge-base', '--end-of-options', base, head)) ?? [];
  return sha && { merge_base_commit: { sha } };
}

/** A pull request's diff is from the merge base, with three lines of context. */
export function changedFilesOf(github, { base, head }) {
  const diff = (...args) => ask(github, 'diff', '--find-renames', `${base.sha}...${head.sha}`, ...args).toString();
  const rows = diff('--name-status', '-z').matchAll(/(?:R\d+\0([^\0]+)|([A-Z]))\0([^\0]+)\0/g);
  return Array.from(rows, ([, previous, letter = 'R', filename]) => {
    const patch = /^@@[^]*(?=\n$(?![^]))/m.exec(diff('--', filename, previous ?? filename))?.[0];
    const status = STATUSES[letter] ?? 'modified';
    return { filename, previous_filename: previous, status, patch: github.withoutPatches ? undefined : patch };
  });
}
