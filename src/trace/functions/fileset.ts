import path from 'node:path';
import { fail } from '../values/value.js';
import type { CallContext } from './context.js';
import { isSurelyAbsent, unreadable } from './files.js';
import { giveUp } from './limits.js';
import { compile } from './regex.js';

const GLOB_TOKEN = /(?<=^|\/)\*\*(?:\/|$)|\[[!^]?(?:\\.|[^\]\\])+\]|\\.|[^]/gu;
const STEPS_PER_ENTRY = 20;

function globToRegex(glob: string): string {
  let braces = 0;
  const body = glob.replace(GLOB_TOKEN, (token) => {
    if (token.startsWith('**')) return token === '**' ? '.*' : '(?:.*/)?';
    if (token === '*' || token === '?') return token === '*' ? '[^/]*' : '[^/]';
    if (token === '[') return fail('the pattern is not valid');
    if (token.startsWith('[')) return token.replace(/^\[!/, '[^');
    if (token === '{' || (token === '}' && braces > 0)) {
      braces += token === '{' ? 1 : -1;
      return token === '{' ? '(?:' : ')';
    }
    return token === ',' && braces > 0 ? '|' : token.replace(/^\\/, '').replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
  });
  return `(?s)^${body}$`;
}

/** The files that match, named from `folder`, which is absolute. */
export function findFiles(folder: string, pattern: string, context: CallContext): string[] {
  const { checkout } = context;
  const segments = path.posix.normalize(pattern).split('/');
  const firstWild = segments.findIndex((segment) => /[*?[{\\]/.test(segment));
  const fixed = firstWild < 0 ? segments.length - 1 : firstWild;
  const base = path.join(folder, segments.slice(0, fixed).join('/'));
  const glob = segments.slice(fixed).join('/');
  const expression = compile(globToRegex(glob), context);
  const levels = glob.includes('**') ? Infinity : segments.length - fixed;

  const found: string[] = [];
  const visit = (prefix: string, level: number): void => {
    for (const { name, isDirectory } of checkout.list(path.join(base, prefix)) ?? unreadable()) {
      context.spend(STEPS_PER_ENTRY);
      const file = path.join(base, prefix, name);
      const matches = !isDirectory && expression.matches(prefix + name);
      if (name === '.git' || (!matches && level >= levels)) continue;
      const isLinkedFolder = !isDirectory && checkout.list(file) !== undefined;
      if (isLinkedFolder && levels === Infinity) giveUp('fileset() meets a link to a folder');
      if (!isDirectory && !isLinkedFolder) {
        if (matches) found.push(path.relative(folder, file).replaceAll(path.sep, '/'));
      } else if (level < levels) visit(`${prefix}${name}/`, level + 1);
    }
  };
  if (checkout.list(base) || !isSurelyAbsent(base, context)) visit('', 1);
  return found;
}
