import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { minify } from '@swc/core';
import ncc from '@vercel/ncc';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));
export const DIST = path.join(PROJECT, 'dist');

const NOTICES = 'licenses.txt';

/** Terraform's functions `require` these when first called, which by itself would leave them in the main chunk. */
const LIBRARIES = { 'csv-parse/sync': 'csv-parse.js', re2js: 're2js.js', yaml: 'yaml.js' };

// CommonJS, which Node starts sooner than modules.
const LAUNCHERS = {
  'index.js': "require('./bundle/index.js').runAction();\n",
  'cli.js': "#!/usr/bin/env node\nrequire('./bundle/index.js').runCommandLine(process.argv.slice(2));\n",
  'package.json': '{ "type": "commonjs" }\n',
  // `import` finds only the exports that are spelt out.
  'bundle/index.js':
    "const main = require('./main.js');\nexports.runAction = main.runAction;\nexports.runCommandLine = main.runCommandLine;\n",
};

/** Every file of dist/, as a map from its name to its bytes. They are the same on any machine and in any folder. */
export async function buildDist() {
  // ncc numbers modules by their path from the current folder.
  process.chdir(PROJECT);
  const externals = Object.fromEntries(Object.entries(LIBRARIES).map(([name, file]) => [name, `./${file}`]));
  const parts = [await compile(path.join(PROJECT, 'src', 'main.ts'), 'main.js', externals)];
  for (const [name, file] of Object.entries(LIBRARIES))
    parts.push(await compile(createRequire(import.meta.url).resolve(name), file, {}));

  const texts = [...Object.entries(LAUNCHERS), [NOTICES, parts.map(({ notices }) => notices).join('\n')]];
  for (const [name, code] of parts.flatMap(({ chunks }) => chunks)) texts.push([`bundle/${name}`, await shrink(code)]);
  return new Map(texts.map(([name, content]) => [name, Buffer.from(content)]));
}

async function compile(entry, filename, externals) {
  // With transpileOnly, TypeScript would miss "type": "module" and emit require(), which @actions/core does not support.
  const options = { cache: false, esm: false, externals, filename, license: NOTICES, quiet: true, target: 'es2022' };
  const { code, assets } = await ncc(entry, options).catch((error) => {
    // Left uncaught, the error would be shown with the line of ncc that threw it, which is megabytes long.
    console.error(error.message);
    process.exit(1);
  });
  const { [NOTICES]: notices, ...others } = assets;
  const chunks = Object.entries(others).map(([name, { source }]) => [name, source.toString()]);
  return { chunks: [[filename, code], ...chunks], notices: notices.source };
}

/** The first line of the function that webpack puts around each module. */
const MODULE_WRAPPER = /^\/\*{3}\/ \((?:\((.*)\) =>|function\((.*)\)) \{$/gm;
const KEEP_PARENTHESES = '__keep_parentheses__';

/**
 * Nothing is rewritten but names, spaces and the modules' wrappers, and stack traces keep the names of functions.
 * V8 compiles a `(function` at once, but reads any other twice: when its chunk loads, and when it is called.
 */
async function shrink(code) {
  const mangle = { toplevel: true, keep_classnames: true, keep_fnames: true };
  const options = { compress: false, mangle, module: false, format: { comments: false, asciiOnly: true } };
  const shrunk = await minify(code.replace(MODULE_WRAPPER, `${KEEP_PARENTHESES}(function($1$2) {`), options);
  return shrunk.code.replaceAll(KEEP_PARENTHESES, '');
}
