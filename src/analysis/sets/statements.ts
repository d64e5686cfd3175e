import { listNames } from '../../base/wording.js';
import { identityKey } from '../../trace/values/compare.js';
import { forEachLeaf } from '../../trace/values/derive.js';
import type { Value } from '../../trace/values/value.js';
import { attributesOf, textOf, type Attributes, type Place } from './fields.js';
import type { Member, Part } from './member.js';

type Element = 'Principal' | 'Action' | 'Resource';

// AWS rewrites a canonical user into an ARN, and the ARN of a deleted role or user into its unique id.
const REWRITTEN_PRINCIPAL = /^(A[A-Z0-9]{19,}|[0-9a-f]{64,})$/;

/** A statement is known by its `Sid`; without one, by what it says. */
export function statementPart({ value, path }: Place): Part {
  const fields = attributesOf(value);
  const sid = textOf(fields('Sid'));
  if (sid !== '') return { field: 'Sid', text: sid, shown: sid ?? '', value, path };
  const principals = listed(fields, 'Principal');
  const actions = listed(fields, 'Action');
  const effect = textOf(fields('Effect'));
  const said = [effect, principals, actions, listed(fields, 'Resource'), identityKey(fields('Condition'))];
  if (effect === undefined || !principals || !actions || said.includes(undefined)) {
    return { field: '', text: undefined, shown: '', value, path };
  }
  const shown = `"${effect} ${listNames(actions, 3)} for ${listNames(principals, 3)}"`;
  return { field: '', text: JSON.stringify(said), shown, value, path };
}

/** The sorted strings of an element or its negation; undefined if any is unknown. */
function listed(fields: Attributes, element: Element): string[] | undefined {
  const texts: (string | undefined)[] = [];
  const collect = (leaf: Value): void => void texts.push(textOf(leaf));
  forEachLeaf(fields(element), collect);
  forEachLeaf(fields(`Not${element}`), collect);
  if (!texts.every((text) => text !== undefined)) return undefined;
  return texts
    .filter(Boolean)
    .map((text) => text.replace(/^arn:[\w-]+:iam::(\d+):root$/, '$1'))
    .sort();
}

/** A test of whether one of these is the statement under another `Sid`, or an edit of one that has no `Sid`. */
export function restatedByAny(statements: readonly Member[]): (statement: Member) => boolean {
  return ({ fields, parts }) =>
    statements.some((other) => {
      const keeps = (element: Element): boolean => includesAll(listed(other.fields, element), listed(fields, element));
      if (textOf(other.fields('Effect')) !== textOf(fields('Effect')) || !keeps('Principal')) return false;
      return parts[0]?.field === 'Sid' ? keeps('Action') && keeps('Resource') : keeps('Action') || keeps('Resource');
    });
}

function includesAll(wide: readonly string[] | undefined, narrow: readonly string[] = []): boolean {
  if (!wide || wide.some((text) => REWRITTEN_PRINCIPAL.test(text))) return true;
  const includes = (pattern: string, text: string): boolean =>
    pattern === text || (pattern.endsWith('*') && text.startsWith(pattern.slice(0, -1)));
  return narrow.every((text) => REWRITTEN_PRINCIPAL.test(text) || wide.some((pattern) => includes(pattern, text)));
}
