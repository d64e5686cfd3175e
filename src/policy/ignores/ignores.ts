import { isUnrelated, type Cause, type Comparison } from '../../analysis/causes/model.js';
import type { Span } from '../../base/span.js';
import { plural } from '../../base/wording.js';
import { withForwardSlashes } from '../../plan/paths.js';
import type { Trace } from '../../trace/model.js';
import type { Policy } from '../policy.js';
import type { RaisedFinding } from '../run-rules.js';
import { indexIgnores } from './file.js';
import { inlineIgnoresInBase } from './inline-in-base.js';
import { indexInlineIgnores, readInlineIgnores, type InlineIgnore } from './inline.js';
import type { FileIgnore, Group, Ignore } from './model.js';
import { Patterns } from './patterns.js';

/** The ignore that covers a finding, if one does. */
export type IgnoreLookup = (
  finding: RaisedFinding,
  fingerprint: string,
  causes: readonly Cause[] | undefined,
) => Ignore | undefined;

const MOST_NOTES_OF_A_KIND = 20;

/** A run's ignores, and which of them were used. */
export class Ignores {
  private readonly today: string;
  private readonly byPlan = new Patterns<FileIgnore[]>();
  private readonly expired = new Set<string>();
  private readonly ineffective = new Set<string>();
  /** Those that applied to a plan of this run. One for other plans is not unused: a matrix job sees only its own. */
  private readonly offered = new Set<Ignore>();
  private readonly used = new Set<Ignore>();
  /** Plans that share a module share its comments. */
  private readonly inline = new Map<string, InlineIgnore>();
  private plansChecked = 0;

  constructor(
    private readonly policy: Policy,
    now: Date,
  ) {
    this.today = now.toISOString().slice(0, 10);
    for (const ignore of policy.ignores) {
      if (this.noteIfExpired(ignore)) continue;
      for (const pattern of planPatterns(ignore.plan)) this.byPlan.at(pattern, () => []).push(ignore);
    }
  }

  /** With `inlineFrom`, the inline ignores of that base count in place of the plan's own. */
  forPlan(trace: Trace, inlineFrom?: Comparison): IgnoreLookup {
    if (trace.plan.failure) return () => undefined;
    this.plansChecked += 1;
    const inline = this.inlineIgnoresOf(trace, inlineFrom);
    for (const ignore of inline) this.offered.add(ignore);
    return this.forPath(trace.plan.path, indexInlineIgnores(inline, trace));
  }

  forPath(plan: string, matchInline: (finding: RaisedFinding) => Group[] = () => []): IgnoreLookup {
    const inFiles = [...new Set(this.byPlan.matching(plan).flat())];
    for (const ignore of inFiles) this.offered.add(ignore);
    // Those that a merge has used up do not cover what a later pull request causes.
    const lasting = indexIgnores(inFiles.filter((ignore) => !isMergedOnce(ignore)));
    const waiting = indexIgnores(inFiles.filter(isMergedOnce));
    const usedGroups = new WeakSet<Group>();
    return (finding, fingerprint, causes = []) => {
      const isCaused = causes.length > 0 && !isUnrelated(causes);
      const inFile = inFiles.length === 0 ? [] : [lasting, ...(isCaused ? [] : [waiting])];
      const groups = [...inFile.flatMap((match) => match(finding, fingerprint)), ...matchInline(finding)];
      for (const group of groups.filter((group) => !usedGroups.has(group))) {
        usedGroups.add(group);
        for (const ignore of group) this.used.add(ignore);
      }
      return groups[0]?.[0];
    };
  }

  /** `plans` is how many the run has. If one was not checked, any ignore may be meant for it. */
  notes(plans: number): string[] {
    const idle: FileIgnore[] = [...(this.plansChecked === plans ? this.offered : [])].filter(
      (ignore) => !this.used.has(ignore),
    );
    const isSpent = ({ once, merged }: FileIgnore): boolean => once === true && merged !== false;
    const spent = idle
      .filter(isSpent)
      .map(
        (ignore) => `The ignore ${describe(ignore)} is spent: it accepted one loss, and covers no other. Delete it.`,
      );
    const unused = idle
      .filter((ignore) => !isSpent(ignore))
      .map((ignore) => `The ignore ${describe(ignore)} is unused: it matches no finding in this run.`);
    return [
      ...shorten([...this.ineffective], 'without effect'),
      ...shorten([...this.expired], 'expired'),
      ...shorten(spent, 'spent'),
      ...shorten(unused, 'unused'),
    ];
  }

  private inlineIgnoresOf(trace: Trace, inlineFrom: Comparison | undefined): InlineIgnore[] {
    const { ruleNames } = this.policy;
    const own = readInlineIgnores(trace.files, ruleNames);
    const all = inlineFrom ? inlineIgnoresInBase(trace, inlineFrom, ruleNames) : own;
    for (const found of inlineFrom ? own : []) {
      if ('rule' in found && all.some((old) => 'rule' in old && old.target === found.target && old.rule === found.rule))
        continue;
      const why = 'problem' in found ? found.problem : NOT_IN_BASE;
      this.ineffective.add(`The inline ignore at ${formatLocation(found.location)} ignores nothing. ${why}`);
    }
    return all.flatMap((found) => {
      const place = formatLocation(found.location);
      if (!this.policy.inlineIgnores || 'problem' in found) {
        const why = this.policy.inlineIgnores && 'problem' in found ? found.problem : FORBIDDEN;
        this.ineffective.add(`The inline ignore at ${place} ignores nothing. ${why}`);
        return [];
      }
      if (this.noteIfExpired(found)) return [];
      const key = JSON.stringify(found);
      const ignore = this.inline.get(key) ?? found;
      this.inline.set(key, ignore);
      return [ignore];
    });
  }

  private noteIfExpired(ignore: Ignore): boolean {
    if (ignore.expires === undefined || ignore.expires >= this.today) return false;
    this.expired.add(`The ignore ${describe(ignore)} expired on ${ignore.expires}, and no longer applies.`);
    return true;
  }
}

const NOT_IN_BASE = 'config-from is base, and the base lacks it: accept the finding by its fingerprint.';
const FORBIDDEN = 'The configuration says "inline-ignores: false", so put the ignore in the configuration file.';

function isMergedOnce({ once, merged }: FileIgnore): boolean {
  return once === true && merged === true;
}

/** However the path is spelt. A folder covers the plans below it. */
function planPatterns(plan = '*'): string[] {
  const pattern = withForwardSlashes(plan).replace(/^\.\/|\/$/g, '');
  return [pattern, `${pattern}/*`];
}

function formatLocation({ file, line }: Span): string {
  return `${file}:${line}`;
}

function describe({ location, rule, address, fingerprint }: FileIgnore): string {
  const conditions = [fingerprint, rule, address].filter((condition) => condition !== undefined);
  return `at ${formatLocation(location)}${conditions.length > 0 ? ` (${conditions.join(', ')})` : ''}`;
}

function shorten(notes: readonly string[], kind: string): readonly string[] {
  const rest = notes.length - MOST_NOTES_OF_A_KIND;
  if (rest <= 0) return notes;
  return [...notes.slice(0, MOST_NOTES_OF_A_KIND), `${plural(rest, 'more ignore is', 'more ignores are')} ${kind}.`];
}
