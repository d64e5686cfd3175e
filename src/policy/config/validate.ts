import * as z from 'zod';
import { isJsonObject, valueAt, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { didYouMean } from '../suggest.js';
import type { YamlFile } from './yaml.js';

type Issue = z.core.$ZodIssue;

/** An object that refuses a key it does not know, and suggests the nearest one that it does. */
export function settings<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return undefined;
      return didYouMean(issue.keys[0] ?? '', keys) ?? `The keys here are: ${keys.join(', ')}.`;
    },
  });
}

/** Text that matches a pattern. `expected` completes "Write …". */
export function textLike(pattern: RegExp, expected: string): z.ZodString {
  return z.string().regex(pattern, `Write ${expected}.`);
}

export const TEXT = textLike(/\S/, 'some text');

export function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodUnion<readonly [Item, z.ZodArray<Item>]> {
  return z.union([item, z.array(item).min(1, 'Write at least one.')] as const);
}

/**
 * The file's content as the schema describes it, or an `InputError` with the line and cause of its first fault. Some other
 * file may have been named by mistake, such as a `.env`, so nothing is quoted but names and the short values of known keys.
 */
export function validate<Schema extends z.ZodType>(file: YamlFile, schema: Schema): z.output<Schema> {
  const result = schema.safeParse(withoutEmptySections(file.data));
  if (result.success) return result.data;
  const issues = result.error.issues.map(narrow);
  // A misspelt key also shows as a missing one, and the misspelling is what to mend.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const path = (issue?.path ?? []) as Path;
  if (issue?.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    return file.refuse(
      [...path, key],
      `There is no ${/^[A-Za-z_][\w -]{0,40}$/.test(key) ? `key ${quote(key)}` : 'such key'} here.`,
      issue.message,
    );
  }
  const value = valueAt(file.data, path);
  const problem =
    value === undefined
      ? 'is missing'
      : `cannot be ${path.length === 0 && !Array.isArray(value) ? 'plain text' : describe(value)}`;
  return file.refuse(path, `${subjectOf(path)} ${problem}.`, issue ? nextStep(issue, value) : '');
}

/** An empty file is valid, and so is a section whose entries were all deleted. */
function withoutEmptySections(data: Json): Json {
  if (!isJsonObject(data)) return data ?? {};
  return Object.fromEntries(Object.entries(data).filter(([, section]) => section !== null));
}

/** Of a union's branches, the one that has the type of what is written says best what is wrong with it. */
function narrow(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue;
  const firsts = issue.errors.flatMap((branch) => branch.slice(0, 1));
  const best = firsts.find(({ code, path }) => code !== 'invalid_type' || path.length > 0) ?? firsts[0];
  return best ? narrow({ ...best, path: [...issue.path, ...best.path] }) : issue;
}

function subjectOf(path: Path): string {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined) return 'The file';
  return typeof path.at(-1) === 'number' ? `An entry of ${quote(key)}` : quote(key);
}

function describe(value: Json): string {
  if (value === null) return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a mapping';
  return typeof value === 'string' ? quote(value) : String(value);
}

function quote(text: string): string {
  return text.length > 60 ? 'this text' : JSON.stringify(text);
}

const TYPES: Readonly<Record<string, string>> = {
  string: 'text',
  boolean: 'true or false',
  array: 'a list, with "- " before each entry',
};

function nextStep(issue: Issue, value: Json | undefined): string {
  if (issue.code === 'invalid_type') {
    if (value === undefined) return 'Add it to this entry.';
    return `Write ${TYPES[issue.expected] ?? 'keys with values, as in "key: value"'}.`;
  }
  if (issue.code !== 'invalid_value') return issue.message;
  const choices = issue.values.map(String);
  const suggestion = typeof value === 'string' ? didYouMean(value, choices) : undefined;
  return suggestion ?? `Write one of: ${choices.join(', ')}.`;
}
