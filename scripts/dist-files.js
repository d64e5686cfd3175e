import path from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));
export const DIST = path.join(PROJECT, 'dist');

const NOTICES = 'licenses.txt';

const LAUNCHERS = {
  'index.js': `import { runAction } from './bundle/index.js';

await runAction();
`,
  'cli.js': `#!/usr/bin/env node
import { runCommandLine } from './bundle/index.js';

await runCommandLine(process.argv.slice(2));
`,
  'package.json': '{ "type": "module" }\n',
};

/** Every file of dist/, as a map from its name to its bytes. They are the same on any machine and in any folder. */
export async function buildDist() {
  // ncc numbers modules by their path from the current folder.
  process.chdir(PROJECT);
  // With transpileOnly, TypeScript would miss "type": "module" and emit require(), which @actions/core does not support.
  const options = { cache: false, license: NOTICES, quiet: true, target: 'es2022' };
  const { code, assets } = await ncc(path.join(PROJECT, 'src', 'main.ts'), options).catch((error) => {
    // Left uncaught, the error would be shown with the line of ncc that threw it, which is megabytes long.
    console.error(error.message);
    process.exit(1);
  });

  const texts = [
    ...Object.entries(LAUNCHERS),
    ['bundle/index.js', code],
    ...Object.entries(assets).map(([name, { source }]) => [name === NOTICES ? name : `bundle/${name}`, source]),
  ];
  return new Map(texts.map(([name, content]) => [name, Buffer.from(content)]));
}
