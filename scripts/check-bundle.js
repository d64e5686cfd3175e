// Usage: node scripts/check-bundle.js [FOLDER]    Fails unless the folder, dist/ by default, is what src/ builds.
import fs from 'node:fs';
import path from 'node:path';
import { buildDist, DIST } from './dist-files.js';

const folder = path.resolve(process.argv[2] ?? DIST);
const expected = await buildDist();

const present = (fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [])
  .filter((name) => fs.statSync(path.join(folder, name)).isFile())
  .map((name) => name.replaceAll(path.sep, '/'));

function problemWith(name) {
  const file = path.join(folder, name);
  if (!expected.has(name)) return 'is left over';
  if (!present.includes(name)) return 'is missing';
  if (!fs.readFileSync(file).equals(expected.get(name))) return 'is out of date';
  const needsMode = name === 'cli.js' && process.platform !== 'win32';
  return needsMode && (fs.statSync(file).mode & 0o100) === 0 ? 'is not executable' : undefined;
}

const problems = [...new Set([...expected.keys(), ...present])].sort().flatMap((name) => {
  const problem = problemWith(name);
  return problem ? [`  ${name} ${problem}`] : [];
});

if (problems.length > 0) {
  console.error(`${folder} does not match src/:\n${problems.join('\n')}\nRun "npm run bundle" and commit the result.`);
  process.exitCode = 1;
} else console.log(`${folder} matches src/.`);
