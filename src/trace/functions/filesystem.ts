import path from 'node:path';
import { HclSyntaxError, type Expression } from '../../hcl/ast.js';
import { parseTemplate } from '../../hcl/native.js';
import type { Text } from '../values/concatenate.js';
import { convert, toText } from '../values/convert.js';
import { collectionType, STRING } from '../values/unify.js';
import { fail, sequence, string, type Mapping, type UnknownValue, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { expandHome, isSurelyAbsent, readBytes, readText, resolveFile, unreadable } from './files.js';
import { findFiles } from './fileset.js';
import { gather } from './gather.js';
import { giveUp, spendOnText } from './limits.js';
import { isTraced } from './pieces.js';
import { CUTS, REWRITES, scalar, TESTS } from './scalar.js';
import { allMarkedWhole, anyMapping, takes, text, type Family } from './signature.js';

type Variables = Mapping | UnknownValue;

const templates = new Map<string, Expression>();

function render(source: string, variables: Mapping, context: CallContext): Value {
  let template = templates.get(source);
  if (!template) {
    spendOnText(context, source.length * 10);
    try {
      templates.set(source, (template = parseTemplate(source)));
    } catch (error) {
      if (!(error instanceof HclSyntaxError)) throw error;
      return context.guarded ? fail('the template is not valid') : giveUp('a template could not be parsed');
    }
  }
  return context.render(template, variables.entries);
}

function templatefile([name, variables]: readonly [Text, Variables], context: CallContext): Value {
  if (name.kind === 'unknown' || variables.kind === 'unknown') return gather([], [variables], [name]);
  return render(readText(resolveFile(name.value, context), context), variables, context);
}

function templatestring([source, variables]: readonly [Text, Variables], context: CallContext): Value {
  if (source.kind === 'unknown' || variables.kind === 'unknown') return gather([source], [variables]);
  const result = toText(render(source.value, variables, context));
  if (!isTraced(source)) return result;
  // The template's own origins and secrets are somewhere in the result, which therefore has no parts to tell apart.
  const { trail } = gather([source, result]);
  return { ...result, trail, parts: undefined, document: undefined };
}

function file([name]: readonly [Text], context: CallContext): Value {
  if (name.kind === 'unknown') return gather([], [], [name]);
  const absolute = resolveFile(name.value, context);
  return { ...string(readText(absolute, context)), file: absolute };
}

function fileexists(name: string, context: CallContext): boolean {
  const absolute = resolveFile(name, context);
  const { checkout } = context;
  context.spend(20);
  if (checkout.list(absolute)) fail('the path is a folder');
  return checkout.readBytes(absolute) !== undefined || (!isSurelyAbsent(absolute, context) && unreadable());
}

function fileset([folder, pattern]: readonly [Text, Text], context: CallContext): Value {
  if (folder.kind === 'unknown' || pattern.kind === 'unknown') return gather([], [], [folder, pattern]);
  const names = findFiles(path.resolve(context.rootDirectory, folder.value), pattern.value, context);
  return convert(
    sequence(
      'tuple',
      names.map((name) => string(name)),
    ),
    collectionType('set', STRING),
  );
}

function dirname(name: string): string {
  const folder = path.posix.normalize(name.slice(0, name.lastIndexOf('/') + 1));
  return folder === '/' ? folder : folder.replace(/\/$/, '');
}

export const FILESYSTEM: Family = allMarkedWhole({
  abspath: scalar([text], REWRITES, ([name], { rootDirectory }) =>
    path.resolve(rootDirectory, name).replaceAll(path.sep, '/'),
  ),
  basename: scalar([text], CUTS, ([name]) => (name === '' ? '.' : path.posix.basename(name) || '/')),
  dirname: scalar([text], CUTS, ([name]) => dirname(name)),
  file: takes([text], file),
  filebase64: scalar([text], TESTS, ([name], context) => Buffer.from(readBytes(name, context)).toString('base64')),
  fileexists: scalar([text], TESTS, ([name], context) => fileexists(name, context)),
  fileset: takes([text, text], fileset),
  pathexpand: scalar([text], REWRITES, ([name]) => expandHome(name)),
  templatefile: takes([text, anyMapping], templatefile),
  templatestring: takes([text, anyMapping], templatestring),
});
