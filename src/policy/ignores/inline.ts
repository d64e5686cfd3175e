import { appendTo } from '../../base/collections.js';
import type { Span } from '../../base/span.js';
import type { Body, Comment, HclFile, Range } from '../../hcl/ast.js';
import type { Trace } from '../../trace/model.js';
import { namesOf } from '../policy.js';
import type { RaisedFinding } from '../run-rules.js';
import { isDate, type Group, type Ignore } from './model.js';
import { Patterns } from './patterns.js';
import { ruleProblem } from './rule-names.js';

export interface InlineIgnore extends Ignore {
  readonly rule: string;
  /** The block or argument that it covers. */
  readonly target: Range;
}

interface Malformed {
  readonly location: Span;
  readonly problem: string;
}

// Wider than the right spelling, so that a near miss is pointed out instead of passing for an ordinary comment.
const ATTEMPT = /^[\s*#/]*tftether\s*[:_-]\s*(?:ignore|skip|disable)/i;
const DIRECTIVE = /^[\s*#/]*tftether: ?ignore(?:\s+(\S+)|\s*$)(.*)$/s;
const EXPIRY = /(?:^|\s)\(?expires(?:\s*[=:]\s*|\s+(?=\d{4}-))([^\s,;)]*)[,;)]?/i;

/** Every `# tftether:ignore RULE reason` in the files of a plan. One that names several rules counts as several. */
export function readInlineIgnores(files: Trace['files'], ruleNames: readonly string[]): (InlineIgnore | Malformed)[] {
  return [...files].flatMap(([file, { syntax }]) => {
    const attempts = syntax.comments.filter(({ text }) => ATTEMPT.test(text));
    const targets = attempts.length > 0 ? findTargets(syntax, attempts) : undefined;
    return attempts.flatMap((comment) => {
      return readComment(comment.text, { file, line: comment.range.line }, targets?.get(comment), ruleNames);
    });
  });
}

function readComment(
  text: string,
  location: Span,
  target: Range | undefined,
  ruleNames: readonly string[],
): (InlineIgnore | Malformed)[] {
  const malformed = (problem: string): Malformed[] => [{ location, problem }];
  const [, list, rest = ''] = DIRECTIVE.exec(text.replace(/,\s+(?=[a-z]+\/)/g, ',')) ?? [];
  if (list === undefined) return malformed('Write it as "# tftether:ignore RULE reason".');
  const rules = list.replace(/[:,]$/, '').split(',');
  const fault = rules.map((rule) => ruleProblem(rule, ruleNames)).find(Boolean);
  // The word is not quoted: a comment can hold anything.
  if (fault) return malformed(`Its rule ${fault.problem} ${fault.nextStep}`);
  const expires = EXPIRY.exec(rest)?.[1]?.replace(/\.$/, '');
  if (expires !== undefined && !isDate(expires)) return malformed('Write its expiry as "expires=YYYY-MM-DD".');
  const reason = rest
    .replace(EXPIRY, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s:-]+/, '')
    .trim();
  if (!/[\p{L}\p{N}]/u.test(reason)) return malformed('Give a reason after the rule.');
  if (!target) return malformed('Put it above a block or an argument.');
  return rules.map((rule) => ({ location, rule, reason, expires, target }));
}

/** For each comment: the block or argument that it trails or stands in, else the next one in the same body. */
function findTargets(syntax: HclFile, comments: readonly Comment[]): Map<Comment, Range> {
  const targets = new Map<Comment, Range>();
  let position = 0;
  const claim = (target: Range | undefined, belongs: (comment: Range) => boolean): void => {
    for (let comment = comments[position]; comment && belongs(comment.range); comment = comments[++position]) {
      if (target) targets.set(comment, target);
    }
  };
  const visit = ({ attributes, blocks }: Body): void => {
    for (const item of [...attributes, ...blocks].sort((a, b) => a.range.start - b.range.start)) {
      const { range } = item;
      claim(range, ({ line }) => line <= range.line);
      if ('body' in item) {
        visit(item.body);
        claim(undefined, ({ line }) => line < range.endLine);
      }
      claim(range, ({ line }) => line <= range.endLine);
    }
  };
  visit(syntax.body);
  return targets;
}

/** An ignore covers what is found within its target, and whatever the block that is its target declares or calls. */
export function indexInlineIgnores(
  ignores: readonly InlineIgnore[],
  trace: Trace,
): (finding: RaisedFinding) => Group[] {
  const byLine = new Map<string, Patterns<InlineIgnore[]>[]>();
  const byTarget = new Map<Range, Patterns<InlineIgnore[]>>();
  for (const ignore of ignores) {
    const { target, location } = ignore;
    let byRule = byTarget.get(target);
    if (!byRule) {
      byTarget.set(target, (byRule = new Patterns()));
      for (let line = target.line; line <= target.endLine; line++) appendTo(byLine, `${location.file}:${line}`, byRule);
    }
    byRule.at(ignore.rule, () => []).push(ignore);
  }
  return (finding) => {
    if (ignores.length === 0) return [];
    return [finding, ...trace.declarationsOf(finding.address)]
      .flatMap(({ location }) => (location && byLine.get(`${location.file}:${location.line}`)) ?? [])
      .flatMap((byRule) => namesOf(finding).flatMap((name) => byRule.matching(name)));
  };
}
