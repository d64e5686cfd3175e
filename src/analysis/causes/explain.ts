import { withoutKeys } from '../../base/address.js';
import { kept, lazy } from '../../base/collections.js';
import type { Edit } from '../../trace/edits/edit.js';
import type { Aspect } from '../../trace/variants/aspect.js';
import { AttributeAspect } from '../../trace/variants/attribute.js';
import type { Change } from '../../trace/variants/change.js';

import { isSame } from '../../trace/variants/planned.js';
import { differsAnywhere } from '../../trace/variants/remainder.js';
import type { Study } from '../../trace/variants/study.js';
import { TargetAspect } from '../../trace/variants/target.js';
import { distinctCauses, type Cause, type Subject } from './model.js';
import type { Verdict } from './search.js';
import { findVerdicts } from './trials.js';

const DELETED: Cause = { kind: 'drift', reason: 'it was deleted outside Terraform' };
const DRIFTED: Cause = { kind: 'drift', reason: 'it was changed outside Terraform' };
const UNAPPLIED: Cause = { kind: 'base', reason: 'the base would plan it too' };
const RECURRING: Cause = { kind: 'base', reason: 'a function gives a new value on every plan', recurs: true };
const ASKED_FOR = new Map<string | undefined, Cause>([
  ['replace_because_tainted', { kind: 'base', reason: 'it is tainted' }],
  ['replace_by_request', { kind: 'base', reason: 'the plan was made with -replace' }],
]);
const FOLLOWS_AN_EDIT = unknownCause('an edit changes an object that it follows, which the base may change too');
/** Each is a search of its own. */
const MOST_TARGETS = 200;
const TOO_MANY_TARGETS = unknownCause('the pull request changes what too many new objects point at');
const KEPT_AT_EACH_END = 8;
const NO_CAUSES: readonly Cause[] = [];
const NO_EDITS: Verdict = { edits: [] };

export function unknownCause(reason: string): Cause {
  return { kind: 'unknown', reason };
}

/** Turns what the variants show into causes. */
export class Explainer {
  /** Whether every change has its causes. They are found in order, since each builds on those that it follows. */
  private isWarm = false;
  private readonly ofChanges = new Map<Change, readonly Cause[]>();
  private readonly ofAspects = new Map<Aspect, readonly Cause[]>();
  private readonly ofTargets = new Map<string, readonly Cause[]>();
  private readonly ofWays = new Map<readonly string[], Map<Edit, readonly Cause[]>>();

  /** `anchorOf` gives the line of the checkout at which a removed line stood. */
  constructor(
    private readonly study: Study,
    private readonly anchorOf: (edit: Edit) => number | undefined,
  ) {}

  causesOf({ address, attributes }: Subject): readonly Cause[] {
    if (!this.isWarm) {
      this.isWarm = true;
      for (const change of this.study.inOrder()) this.ofChange(change);
    }
    const own = this.study.changes.get(address);
    const changes = own ? [own] : this.study.changesUnder(address);
    return merged(
      changes.map((change) => (attributes ? this.ofAttributes(change, attributes) : this.ofChange(change))),
    );
  }

  /** For a finding that is about some attributes of a new object: the edits that decide what those point at. */
  targetCausesOf({ address, attributes = [] }: Subject): readonly Cause[] {
    const change = this.study.changes.get(address);
    if (change?.action !== 'create' || change.presence?.isEdited) return NO_CAUSES;
    const aspects = attributes.filter((name) => change.isUnknownAt(name)).map((name) => new TargetAspect(change, name));
    if (!aspects.some((aspect) => aspect.isEdited)) return NO_CAUSES;
    const key = JSON.stringify([address, attributes]);
    if (this.ofTargets.size >= MOST_TARGETS && !this.ofTargets.has(key)) return [TOO_MANY_TARGETS];
    return kept(this.ofTargets, key, () =>
      merged([...findVerdicts(this.study, aspects)].map(([aspect, verdict]) => this.ofVerdict(aspect, verdict))),
    );
  }

  private readonly verdicts = lazy(() =>
    findVerdicts(
      this.study,
      this.study.inOrder().flatMap(({ aspects, averted }) => [...aspects, ...averted]),
    ),
  );

  private ofChange(change: Change): readonly Cause[] {
    return kept(this.ofChanges, change, () => {
      this.ofChanges.set(change, NO_CAUSES);
      const { presence, aspects, resource } = change;
      const isMove = change.keepsObject && change.action !== 'no-op' && !resource?.importing;
      const causes = merged([
        this.ofGroup(change, isMove ? aspects.filter((aspect) => aspect !== presence) : aspects, true),
        ...change.averted.map((aspect) => this.ofAspect(aspect).filter(({ kind }) => kind === 'edit')),
      ]);
      // The lines that only move an object are worth naming where no other line is.
      return isMove && presence?.isExplained && !causes.some(({ kind }) => kind === 'edit')
        ? merged([this.ofAspect(presence), causes])
        : causes;
    });
  }

  private ofAttributes(change: Change, names: readonly string[]): readonly Cause[] {
    const own = names.flatMap((name) => change.attribute(name) ?? []);
    const { presence, action, resource } = change;
    if (presence && (!change.keepsObject || resource?.importing))
      return this.ofGroup(change, [presence, ...own], false);
    const isComputed = (name: string): boolean =>
      !change.attribute(name)?.isWritten && !isSame(change.before(name), change.after(name));
    if (action === 'replace' && (own.length === 0 || names.some(isComputed)))
      return this.ofGroup(change, [...change.forcing, ...own], true);
    if (names.some(isComputed)) return this.ofChange(change);
    return own.length === 0 ? NO_CAUSES : this.ofGroup(change, own, false);
  }

  private ofGroup(change: Change, aspects: readonly Aspect[], isWhole: boolean): readonly Cause[] {
    const asked = isWhole ? ASKED_FOR.get(change.resource?.reason) : undefined;
    // All that is said of a new object's values is which edits change them.
    const isNew = change.action === 'create';
    const parts = aspects.map((aspect) =>
      isNew && aspect !== change.presence
        ? this.ofAspect(aspect).filter(({ kind }) => kind === 'edit' || kind === 'unknown')
        : this.ofAspect(aspect),
    );
    const causes = merged(asked ? [[asked], ...parts] : parts);
    return causes.length > 0 ? causes : this.lastResort(change, aspects);
  }

  /** Nothing shows why it changes. It is cleared only if the two sides ask the same of the provider. */
  private lastResort(change: Change, aspects: readonly Aspect[]): readonly Cause[] {
    const exact = aspects.flatMap((aspect) => (aspect instanceof AttributeAspect ? [aspect.exact()] : []));
    const spelled = [...findVerdicts(this.study, exact)].map(([aspect, verdict]) => this.ofVerdict(aspect, verdict));
    if (spelled.some(({ length }) => length > 0)) return merged(spelled);
    return [
      differsAnywhere(change)
        ? unknownCause('the pull request edits its arguments or its provider, though not what changes')
        : this.unapplied(aspects),
    ];
  }

  private ofAspect(aspect: Aspect): readonly Cause[] {
    return kept(this.ofAspects, aspect, () => {
      this.ofAspects.set(aspect, NO_CAUSES);
      const edited = this.ofVerdict(aspect, this.verdicts().get(aspect) ?? NO_EDITS);
      if (edited.length > 0) return aspect.isDrifted() ? [...edited, DRIFTED] : edited;
      return aspect.isOutside ? this.fromOutside(aspect) : NO_CAUSES;
    });
  }

  private fromOutside(aspect: Aspect): readonly Cause[] {
    if (aspect.isDrifted()) return [aspect === aspect.change.presence ? DELETED : DRIFTED];
    const { base } = this.study;
    const followed = aspect.originsIn(base).flatMap(({ resource: { address }, path }) =>
      this.causesOf({ address, attributes: path.length > 0 ? path.map(String) : undefined })
        .map((cause) => (cause.kind === 'edit' ? FOLLOWS_AN_EDIT : cause))
        .map((cause) => ({
          ...cause,
          reason: cause.via ? cause.reason : cause.reason?.replace(/^it /, `${address} `),
          via: extended(cause.via, [address]),
        })),
    );
    if (aspect.read(base).awaits === 'always') return [RECURRING];
    // One object that it follows is named for each kind.
    const first = (kind: Cause['kind']): Cause[] => followed.filter((cause) => cause.kind === kind).slice(0, 1);
    const outside = [...first('drift'), ...first('base')];
    const kinds = outside.length > 0 ? outside : first('unknown');
    return kinds.length > 0 ? kinds : [this.unapplied([aspect])];
  }

  private unapplied(aspects: readonly Aspect[]): Cause {
    const { generated, files } = this.study.difference;
    const file =
      generated ??
      (files.untracked.size > 0
        ? aspects.map((aspect) => this.study.reach.fileRead(aspect, files.untracked)).find(Boolean)
        : undefined);
    return file === undefined
      ? UNAPPLIED
      : unknownCause(`no commit holds ${file}, which may be made from the pull request`);
  }

  private ofVerdict(aspect: Aspect, { edits, doubt }: Verdict): readonly Cause[] {
    const { base, head } = this.study;
    if (edits.length === 0) return doubt === undefined ? NO_CAUSES : [unknownCause(doubt)];
    if (!this.study.difference.baseConfig && aspect.change.action !== 'create' && !aspect.change.resource?.importing)
      return [unknownCause('the base has no configuration in this folder')];
    const causes = merged(edits.map((edit) => this.ofEdit(aspect, edit)));
    const isPartial =
      aspect !== aspect.change.presence && edits.length < this.study.reach.suspectsOf(aspect).edits.length;
    const reason = doubt ?? (isPartial ? (aspect.read(head).doubt ?? aspect.read(base).doubt) : undefined);
    return reason === undefined ? causes : [...causes, unknownCause(reason)];
  }

  private ofEdit(aspect: Aspect, edit: Edit): readonly Cause[] {
    if (edit.file === '') return [unknownCause('its edit is in a file outside the repository')];
    const way = this.study.reach.suspectsOf(aspect).wayOf(edit);
    const named = (nodes: readonly string[]): string[] =>
      nodes.filter((node) => !node.includes('#') && !node.startsWith('output.'));
    const { file, line, side } = edit;
    const cause = (via: string[]): readonly Cause[] => [
      { kind: 'edit', file, line, side, anchor: side === 'base' ? this.anchorOf(edit) : undefined, via },
    ];
    const last = way.findLastIndex((node) => !node.startsWith('output.') && this.study.reach.nodes.changed().has(node));
    // What is unknown follows another object, although the shortest way may pass none.
    const follows = last >= 0 || aspect.read(this.study.head).awaits === 'apply';
    const upstream = follows ? this.upstream(aspect, way[last], edit) : undefined;
    if (upstream) return cause(extended(upstream, last < 0 ? [] : named(way.slice(last + 1))));
    return kept(
      kept(this.ofWays, way, () => new Map<Edit, readonly Cause[]>()),
      edit,
      () => cause(named(way)),
    );
  }

  /** The way up to and including the instance, of this block or of any, through which an edit gets to an aspect. */
  private upstream(aspect: Aspect, block: string | undefined, edit: Edit): string[] | undefined {
    const { study } = this;
    const wayThrough = (change: Change | undefined): string[] | undefined => {
      const cause =
        change &&
        this.ofChange(change).find(
          ({ file, line, side }) => file === edit.file && line === edit.line && side === edit.side,
        );
      return cause && [...(cause.via ?? []), change.address];
    };
    for (const { resource } of aspect.originsIn(study.head)) {
      const way =
        block === undefined || [resource.address, resource.previousAddress ?? ''].map(withoutKeys).includes(block)
          ? wayThrough(study.changeOf(resource))
          : undefined;
      if (way) return way;
    }
    const [first, second] = study.changesUnder(block ?? '');
    return second ? undefined : wayThrough(first);
  }
}

/** Of a long way, the start and the end. */
function extended(way: readonly string[] = [], more: readonly string[]): string[] {
  const all = [...way, ...more];
  return all.length > 2 * KEPT_AT_EACH_END ? [...all.slice(0, KEPT_AT_EACH_END), ...all.slice(-KEPT_AT_EACH_END)] : all;
}

/** One list stays the same object, which saves its readers work. */
function merged(lists: readonly (readonly Cause[])[]): readonly Cause[] {
  if (lists.length === 1) return lists[0] ?? NO_CAUSES;
  const filled = [...new Set(lists)].filter(({ length }) => length > 0);
  return filled.length > 1 ? distinctCauses(filled.flat()) : (filled[0] ?? NO_CAUSES);
}
