import { child, isJsonObject, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { namesItself } from '../../providers/identity.js';
import { parseDocument } from '../moves/facts.js';
import type { Doomed } from './doomed.js';

export interface Mention {
  readonly doomed: Doomed;
  /** It ends at the string, also where the mention is inside a JSON document. */
  readonly path: Path;
  /** The keys that it stands under, in documents too. */
  readonly labels: readonly string[];
}

type Index = ReadonlyMap<string, readonly Doomed[]>;

const RUNS = /[\w:/.@+*$-]{6,}/g;
const WORDS = /[\w-]{6,}/g;
const DEEPEST = 64;
const LONGEST_IDENTIFIER = 2048;

/** Looks each word up rather than searching for each identifier, so the cost does not grow with their number. */
export function mentionsIn(values: Json | undefined, index: Index): Mention[] {
  const mentions: Mention[] = [];
  const path: (string | number)[] = [];
  const labels: string[] = [];
  const visit = (node: Json | undefined, documentAt?: number): void => {
    if (path.length > DEEPEST) return;
    if (typeof node === 'string') {
      const document = parseDocument(node);
      if (document) visit(document, documentAt ?? path.length);
      else
        for (const doomed of identifiersIn(node, index))
          mentions.push({ doomed, path: path.slice(0, documentAt), labels: [...labels] });
    } else if (Array.isArray(node)) {
      for (const [position, item] of node.entries()) {
        path.push(position);
        visit(item, documentAt);
        path.pop();
      }
    } else if (isJsonObject(node)) {
      for (const key of Object.keys(node)) {
        if (!node[key] || key === 'description' || key === 'comment') continue;
        // In a list of { name, value }, it is the name that says what the value is.
        const name = key === 'value' && path.length > 0 ? child(node, 'name') : undefined;
        path.push(key);
        labels.push(typeof name === 'string' ? name : key);
        visit(node[key], documentAt);
        path.pop();
        labels.pop();
      }
    }
  };
  visit(values);
  return mentions;
}

/** A plain name counts only as the whole text; an id or ARN also as a word in it. */
export function identifiersIn(text: string, index: Index): readonly Doomed[] {
  const whole = index.get(text);
  if (whole) return whole;
  const found: Doomed[] = [];
  const lookUp = (word: string): void => {
    for (const doomed of index.get(word) ?? []) if (!doomed.isName) found.push(doomed);
  };
  for (const run of text.match(RUNS) ?? []) {
    if (run.length > LONGEST_IDENTIFIER) continue;
    if (run !== text) lookUp(run);
    for (const word of run.match(WORDS) ?? []) if (word !== run) lookUp(word);
    for (let at = run.indexOf('arn:'); at >= 0; at = run.indexOf('arn:', at + 1))
      parentsOf(run.slice(at)).forEach(lookUp);
  }
  return found;
}

/** An ARN, and those of the objects that it names a part of: the bucket of `bucket/*`, the function of `function:live`. */
function parentsOf(arn: string): string[] {
  const [start = arn, service] = /^arn:[^:]*:([^:]*):[^:]*:[^:]*:/.exec(arn) ?? [];
  // Elsewhere a slash is part of a name: parameter/app is not the parent of parameter/app/url.
  const hasSubpaths = service === 's3' || service === 'dynamodb';
  const parents = [arn];
  for (let at = start.length; at < arn.length; at++) {
    if (arn[at] === ':' || (arn[at] === '/' && (hasSubpaths || arn.startsWith('/invocations', at))))
      parents.push(arn.slice(0, at));
  }
  return parents;
}

const COMMON_NOUNS = new Set(['user', 'role', 'group', 'key', 'policy', 'rule', 'service', 'instance', 'cluster']);

/** Whether the place of a plain name says that it means an object of this type, as `role` or `TABLE_NAME` does. */
export function pointsAt(holder: Resource, labels: readonly string[], type: string): boolean {
  const [attribute = '', last = attribute] = [labels[0], labels.at(-1)];
  if (/^(tags|labels|annotations)/.test(attribute) || labels.includes('metadata')) return false;
  if (labels.length === 1 && namesItself(holder.type, attribute)) return false;

  const nouns = type.split('_');
  const noun = nouns.at(-1) ?? '';
  const label = /^(name|id)$/i.test(last) ? (labels.at(-2) ?? '') : last;
  const words = label
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z\d]+/);
  const has = (wanted: string): boolean => words.some((word) => word === wanted || word === `${wanted}s`);
  if (type === 'aws_key_pair') return label === 'key_name';
  if (!has(noun)) return false;
  if (!COMMON_NOUNS.has(noun)) return true;
  // DB_USER is no IAM user, and a subnet group no log group.
  const qualifier = nouns.at(-2) ?? '';
  const isBare = labels.length === 1 && new RegExp(`^${noun}(s|_names?|_id)?$`).test(label);
  return (
    (isBare && holder.providerName?.endsWith(`/${nouns[0] ?? ''}`) === true) ||
    words.some((word) => word.includes(qualifier))
  );
}
