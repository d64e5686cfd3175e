import type { Span } from '../../base/span.js';
import { plural } from '../../base/wording.js';
import { withForwardSlashes } from '../../plan/paths.js';
import type { Trace } from '../../trace/model.js';
import type { Policy } from '../policy.js';
import type { RaisedFinding } from '../run-rules.js';
import { indexIgnores } from './file.js';
import { indexInlineIgnores, readInlineIgnores, type InlineIgnore } from './inline.js';
import type { FileIgnore, Group, Ignore } from './model.js';
import { Patterns } from './patterns.js';

/** The reason why a finding is ignored, if it is. */
export type IgnoreLookup = (finding: RaisedFinding, fingerprint: string) => string | undefined;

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

  forPlan(trace: Trace): IgnoreLookup {
    if (trace.plan.failure) return () => undefined;
    this.plansChecked += 1;
    const inFiles = [...new Set(this.byPlan.matching(trace.plan.path).flat())];
    const inline = this.inlineIgnoresOf(trace);
    for (const ignore of [...inFiles, ...inline]) this.offered.add(ignore);
    if (inFiles.length + inline.length === 0) return () => undefined;

    const matchInFiles = indexIgnores(inFiles);
    const matchInline = indexInlineIgnores(inline, trace);
    const usedGroups = new WeakSet<Group>();
    return (finding, fingerprint) => {
      const groups = [...matchInFiles(finding, fingerprint), ...matchInline(finding)];
      for (const group of groups.filter((group) => !usedGroups.has(group))) {
        usedGroups.add(group);
        for (const ignore of group) this.used.add(ignore);
      }
      return groups[0]?.[0]?.reason;
    };
  }

  /** `plans` is how many the run has. If one was not checked, any ignore may be meant for it. */
  notes(plans: number): string[] {
    const unused = [...(this.plansChecked === plans ? this.offered : [])]
      .filter((ignore) => !this.used.has(ignore))
      .map((ignore) => `The ignore ${describe(ignore)} is unused: it matches no finding in this run.`);
    return [
      ...shorten([...this.ineffective], 'without effect'),
      ...shorten([...this.expired], 'expired'),
      ...shorten(unused, 'unused'),
    ];
  }

  private inlineIgnoresOf(trace: Trace): InlineIgnore[] {
    return readInlineIgnores(trace, this.policy.ruleNames).flatMap((found) => {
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

const FORBIDDEN = 'The configuration says "inline-ignores: false", so put the ignore in the configuration file.';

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
