import { groupBy } from '../../base/collections.js';
import { flagsAnything, maskAt, type Json } from '../../base/json.js';
import { formatPath, rootOf } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import { listNames } from '../../base/wording.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Instance } from '../../trace/model.js';
import { forEachLeaf } from '../../trace/values/derive.js';
import type { Subject } from '../causes/model.js';
import { perPlan, type RuleContext } from '../context.js';
import { attributesIn, textAt } from './fields.js';
import { describeFirewallRule } from './firewall.js';
import { MAP_KEY, type Member, type Part } from './member.js';

const HIDDEN = '(sensitive)';

/** Fields that only label a member. A mark on these comes from the value beside them, or from the schema. */
const LABELS = new Set([MAP_KEY, 'name', 'binding', 'key', 'id', 'Sid', 'protocol', 'role', 'kind', 'events']);

const secretTexts = perPlan(({ trace }) => {
  const texts = new Set<string>();
  for (const { value } of trace.secretSources()) {
    forEachLeaf(value, (leaf) => {
      if (leaf.kind === 'string' && leaf.value !== '' && leaf.trail.secrets.length > 0) texts.add(leaf.value);
    });
  }
  return texts;
});

/** A name, unless it is a secret or is built from one. Longer secrets inside it are left to the report's redaction. */
export function unlessSecret(context: RuleContext, name: string): string {
  const secrets = secretTexts(context);
  return secrets.has(name) ? HIDDEN : name.replace(/[^\s:@/"]+/g, (word) => (secrets.has(word) ? HIDDEN : word));
}

/**
 * Pass the `marks` around a member that came from the configuration. A marked address or account may be the old value of
 * a sensitive variable, which nothing else in the plan would recognise.
 */
export function nameOf(context: RuleContext, { set, parts }: Member, marks?: Json, inFull = false): string {
  const isMarked = ({ field, value, path }: Part): boolean =>
    !LABELS.has(field) && value.kind !== 'number' && flagsAnything(maskAt(marks, path));
  const shown = parts.map((part) => (part.shown !== '' && isMarked(part) ? HIDDEN : unlessSecret(context, part.shown)));
  if (set.format === 'firewall-rules') return describeFirewallRule(shown, set.path);
  const outer = shown.splice(shown.length - (set.within?.length ?? 0)).filter(Boolean);
  return shown.filter(Boolean).join(' ') + (inFull && outer.length > 0 ? ` in ${outer.join('.')}` : '');
}

export function nounOf({ noun, path }: WholeSet): string {
  return noun ?? `${path} member`;
}

interface NamedMembers {
  /** Such as "the ingress rule tcp 22 from 10.0.0.0/8, and the egress rules …". */
  readonly phrase: string;
  readonly names: readonly string[];
  readonly several: boolean;
}

export function nameMembers(
  context: RuleContext,
  members: readonly Member[],
  marksOf?: (member: Member) => Json | undefined,
): NamedMembers {
  const namesOf = (own: readonly Member[], inFull: boolean): string[] =>
    [...new Set(own.map((member) => nameOf(context, member, marksOf?.(member), inFull)))].sort();
  const groups = [...groupBy(members, ({ set }) => nounOf(set))].map(([noun, own]) => ({
    noun,
    own,
    names: namesOf(own, true),
  }));
  const names = groups.flatMap(({ own }) => namesOf(own, false));
  const phrases = groups.map(
    (group) => `the ${group.names.length > 1 ? pluralOf(group.noun) : group.noun} ${listNames(group.names)}`,
  );
  return { phrase: phrases.join(', and '), names, several: groups.flatMap((group) => group.names).length > 1 };
}

/** The attributes that hold these members. */
export function placesOf(members: readonly Member[]): string {
  return listNames([...new Set(members.map(({ path }) => formatPath(path)))]);
}

/** Those attributes after "from", unless the members' noun says as much, as "ingress rule" does. */
export function mentionPlaces(members: readonly Member[]): string {
  const isPlain = members.every(({ set }) => nounOf(set).startsWith(set.path.replace('_', ' ')));
  return isPlain ? '' : ` from ${placesOf(members)}`;
}

/** A name that the instance gives, such as its role or its bucket, after a word. Empty if it is unknown or marked. */
export function mention(context: RuleContext, { resource }: Instance, word: string, path: string | undefined): string {
  const isMarked = (one: string): boolean => flagsAnything(maskAt(resource.afterSensitive, [rootOf(one)]));
  if (path === undefined || path.split('|').some(isMarked)) return '';
  const name = textAt(attributesIn(resource.after), path);
  return name ? ` ${word} ${unlessSecret(context, name)}` : '';
}

export function pluralOf(noun: string): string {
  return noun.endsWith('s') ? `${noun}es` : `${noun.replace(/(?<![aeiou])y$/, 'ie')}s`;
}

/** The set that lost a member. A Worker's other binding blocks are not to blame, so there it is the resource. */
export function locateLoss(instance: Instance, { set, path }: Member): Span | undefined {
  return instance.locate(set.worker && set.kind ? [] : path);
}

/** The changes that bring a finding about these members. */
export function involving({ address }: Instance, members: readonly Member[]): Subject[] {
  return [{ address, attributes: [...new Set(members.map(({ set }) => rootOf(set.path)))] }];
}
