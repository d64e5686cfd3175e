// Usage: node scripts/bundle.js [FOLDER]    The default folder is dist/.
import fs from 'node:fs';
import path from 'node:path';
import { buildDist, DIST } from './dist-files.js';

const folder = path.resolve(process.argv[2] ?? DIST);
const files = await buildDist();

// Chunks are named by number, so one from an earlier build would otherwise stay behind.
fs.rmSync(path.join(folder, 'bundle'), { recursive: true, force: true });
for (const [name, content] of files) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}
fs.chmodSync(path.join(folder, 'cli.js'), 0o755);
console.log(`Wrote ${files.size} files to ${folder}.`);
