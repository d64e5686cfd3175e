import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const FIXTURES = path.join(PROJECT, '__tests__', 'fixtures');

// TFTETHER_DIST points the tests at a bundle that was built elsewhere.
const DIST = process.env.TFTETHER_DIST ?? path.join(PROJECT, 'dist');
export const ACTION_BUNDLE = path.join(DIST, 'index.js');
export const CLI_BUNDLE = path.join(DIST, 'cli.js');

const scratchFolders = [];
afterAll(() => {
  for (const folder of scratchFolders) fs.rmSync(folder, { recursive: true, force: true });
});

/** A new folder, removed after the test file, that holds these files. */
export function scratch(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tftether-')));
  scratchFolders.push(folder);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

/** A scratch copy of a recorded case, such as `reference/for-each-chained`. */
export function copyCase(name) {
  const folder = scratch();
  copyFolder(path.join(FIXTURES, 'cases', name), folder);
  return folder;
}

/** Unlike `fs.cpSync`, this leaves the copy writable. */
export function copyFolder(from, to) {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, copy] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isDirectory()) copyFolder(source, copy);
    else if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), copy);
    else fs.writeFileSync(copy, fs.readFileSync(source), { mode: fs.statSync(source).mode | 0o200 });
  }
}
