import { lazy } from '../../base/collections.js';
import { formatPath } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import type { Body, Expression } from '../../hcl/ast.js';
import type { Resource } from '../../plan/model.js';
import { attempt } from '../../trace/evaluate/expression.js';
import type { Use } from '../../trace/unplanned/uses.js';
import { EvaluationError } from '../../trace/values/value.js';
import { childExpressions } from '../../hcl/walk.js';
import { mayBeUnlike, refusal, takesAnotherValue, textsIn, valueOf } from './difference.js';
import { wordsOf, type LostId } from './lost-ids.js';
import { culpritOf, locate, namingOf, nodesOf } from './naming.js';
import { reshaped, type Outputs, type Published, type Reshaping } from './outputs.js';
import type { Reader } from './reader.js';

/** What an apply does to the outputs of its stack. */
export interface Offer {
  readonly before: Outputs;
  readonly after: Outputs;
  readonly changed: readonly string[];
  lostIds(output: string): readonly LostId[];
  /** Whether the output's block goes; the new output that takes over its value, or the old one whose value it takes. */
  fateOf(output: string): { readonly isDeleted: boolean } & Pick<Verdict, 'successor' | 'predecessor'>;
}

/** What one changed output does to one reader's next plan. It holds no value. */
export interface Verdict {
  readonly output: string;
  /**
   * It `fails`; it `shifts` to another value without a word; it holds a `stale` id; it `waits`, failing until the apply;
   * or it is `undecided`, and fails only if something that the checkout does not hold has the use evaluated.
   */
  readonly kind: 'fails' | 'shifts' | 'stale' | 'waits' | 'undecided';
  /** Where the reader names the output. */
  readonly location: Span | undefined;
  readonly uses: readonly { readonly name: string; readonly location: Span | undefined; readonly endLine: number }[];
  /** Why Terraform refuses the first use. */
  readonly reason?: string | undefined;
  /** What happens to the output, in words that follow its address. */
  readonly change: { readonly words: string; readonly isGone: boolean };
  readonly successor?: string | undefined;
  readonly predecessor?: string | undefined;
  readonly lost?: readonly { readonly address: string; readonly isReplaced: boolean }[];
}

type Uses = ReadonlyMap<string, Use>;

const MOST_USES = 20;

/**
 * Evaluates a reader against the outputs before and after the apply, and then with one output changed at a time to tell
 * which is to blame. Only a difference counts, so what the trace cannot evaluate blames nobody.
 */
export class Trial {
  /** The changed outputs that the reader asks for. */
  readonly read: readonly string[];
  /** Today's outputs and the new ones, which a reader that follows in the same pull request asks for already. */
  private readonly start: Outputs;
  private readonly before: Uses;
  private readonly after: Uses;

  /** `former` is the base's reader with today's outputs, if the pull request edits it. */
  constructor(
    private readonly reader: Reader,
    private readonly links: ReadonlySet<string>,
    private readonly offer: Offer,
    private readonly former?: Uses,
  ) {
    const asked = new Set<string>();
    const onRead = (name: string): void => void asked.add(name);
    this.start = new Map([...offer.after, ...offer.before]);
    this.before = reader.uses({ outputs: this.start, links, onRead });
    this.after = reader.uses({ outputs: offer.after, links, onRead });
    this.read = offer.changed.filter((name) => asked.has(name));
  }

  verdicts(): Verdict[] {
    return this.read.flatMap((output) => {
      const old = this.offer.before.get(output);
      const harm =
        old && (this.failure(output) ?? this.shift(output, old) ?? this.staleness(output) ?? this.doubt(output));
      return [harm, this.wait(output)].filter((verdict) => verdict !== undefined);
    });
  }

  /** Whether its next plan may differ at all. */
  isAffected(): boolean {
    return (
      [...this.after.values()].some((use) => {
        const [old, current] = [valueOf(this.before.get(use.key)), valueOf(use)];
        return use.effect !== 'none' && (!old || !current || mayBeUnlike(old, current));
      }) || this.read.some((output) => !this.offer.before.has(output) && this.isWritten(output))
    );
  }

  isWritten(name: string): boolean {
    return this.namesWritten().has(name);
  }

  private failure(output: string): Verdict | undefined {
    // A new instance has no counterpart, but fails for nothing new if its siblings do already.
    const failedBefore = new Map([...this.before.values()].flatMap((use) => (valueOf(use) ? [] : [[use.name, use]])));
    const failing = [...this.after.values()].filter(
      (use) => refusal(this.before.get(use.key) ?? failedBefore.get(use.name), use) !== undefined,
    );
    if (failing.length === 0) return undefined;
    const alone = this.usesWith(this.start, output, this.offer.after.get(output));
    const spared = lazy(() => this.usesWith(this.offer.after, output, this.offer.before.get(output)));
    // Where it is one of two that fail together, or one of two that fall back on each other.
    const blamed = failing.flatMap((use): [Use | undefined, Use][] => {
      const [old, own] = [this.before.get(use.key), alone.get(use.key)];
      if (own && refusal(old, own) !== undefined) return [[old, own]];
      return refusal(old, spared().get(use.key)) === undefined ? [[spared().get(use.key), use]] : [];
    });
    const certain = blamed.filter(([, use]) => use.isCertain);
    const [first] = certain;
    if (!first) return this.verdict(output, 'undecided', blamed);
    return this.verdict(output, 'fails', certain, { reason: refusal(...first) });
  }

  private shift(output: string, old: Published): Verdict | undefined {
    const next = this.offer.after.get(output);
    const { value, changes } = this.reshaping(output) ?? {};
    if (next && changes?.length === 0 && next.isSensitive === old.isSensitive) return undefined;
    const tripped = this.usesWith(this.start, output, next && value && { ...next, value });
    const shifted = this.pairs(tripped).filter(([before, use]) => {
      if (!use.isCertain || !takesAnotherValue(before, use)) return false;
      // It may get its old value back from another output, or by an edit of its own.
      const [today, final] = [(this.former ?? this.before).get(use.key), this.after.get(use.key)];
      return today !== undefined && (!valueOf(final) || takesAnotherValue(today, final));
    });
    return this.verdict(output, 'shifts', shifted);
  }

  private staleness(output: string): Verdict | undefined {
    const lostIds = this.offer.lostIds(output);
    if (lostIds.length === 0) return undefined;
    const byIdentifier = new Map(lostIds.map((lost) => [lost.identifier, lost.resource]));
    const held = (use: Use | undefined): string[] => {
      const value = use?.effect === 'object' ? valueOf(use) : undefined;
      return value ? [...wordsOf(textsIn(value, use?.resource?.ignored))].filter((word) => byIdentifier.has(word)) : [];
    };
    const holding = [...this.before.values()].filter((use) => held(use).length > 0);
    const alone = holding.length > 0 ? this.usesWith(this.start, output, this.offer.after.get(output)) : this.before;
    const lost = new Set<Resource>();
    const stale = holding.filter((use) => {
      const kept = held(alone.get(use.key));
      const gone = held(use).filter((identifier) => !kept.includes(identifier));
      for (const identifier of gone) lost.add(byIdentifier.get(identifier) as Resource);
      return gone.length > 0;
    });
    const certain = stale.filter((use) => use.isCertain);
    const pairs = (certain.length > 0 ? certain : stale).map((use): [Use | undefined, Use] => [undefined, use]);
    return this.verdict(output, certain.length > 0 ? 'stale' : 'undecided', pairs, {
      lost: [...lost].map(({ address, action }) => ({ address, isReplaced: action === 'replace' })),
    });
  }

  /** A branch that fails now, of a conditional whose condition cannot be told. */
  private doubt(output: string): Verdict | undefined {
    if (this.offer.after.has(output) && this.reshaping(output)?.changes.length === 0) return undefined;
    const doubted = this.pairs(this.after).filter(([before, use]) => {
      const breaks = (branch: Expression): boolean =>
        attempt(branch, use.scope) instanceof EvaluationError &&
        !(attempt(branch, before.scope) instanceof EvaluationError);
      const mayFail = (node: Expression): boolean => {
        if (node.kind === 'call' && (node.name === 'try' || node.name === 'can')) return false;
        if (node.kind !== 'conditional') return childExpressions(node).some(mayFail);
        const condition = attempt(node.condition, use.scope);
        return 'kind' in condition && condition.kind === 'unknown' && [node.whenTrue, node.whenFalse].some(breaks);
      };
      return mayFail(use.argument.expression);
    });
    return this.verdict(output, 'undecided', doubted);
  }

  /** What fails with today's state, and works once this output is applied. */
  private wait(output: string): Verdict | undefined {
    if (!this.offer.after.has(output)) return undefined;
    const today = this.offer.before.has(output) ? this.before : this.usesWith(this.start, output, undefined);
    const failing = [...today.values()].filter(
      (use) => use.outcome instanceof EvaluationError && valueOf(this.after.get(use.key)),
    );
    if (failing.length === 0) return undefined;
    const applied = this.offer.before.has(output)
      ? this.usesWith(this.start, output, this.offer.after.get(output))
      : this.before;
    const waiting = failing.flatMap((use): [Use | undefined, Use][] =>
      valueOf(applied.get(use.key)) ? [[applied.get(use.key), use]] : [],
    );
    return this.verdict(output, 'waits', waiting);
  }

  private reshaping(output: string): ReturnType<typeof reshaped> | undefined {
    const [old, next] = [this.offer.before.get(output), this.offer.after.get(output)];
    return old && next && reshaped(old.value, next.value, (key) => this.isWritten(key));
  }

  /** A key that the reader never names is a member that comes or goes, and no part of the shape that it relies on. */
  private readonly namesWritten = lazy(() => {
    const nodesIn = ({ attributes, blocks }: Body): Expression[] => [
      ...attributes.flatMap(({ value }) => nodesOf(value)),
      ...blocks.flatMap(({ body }) => nodesIn(body)),
    ];
    const nodes = [...new Set(this.reader.files().map(({ syntax }) => syntax.body))].flatMap(nodesIn);
    return new Set(
      nodes.flatMap((node) =>
        node.kind === 'attribute' ? node.name : node.kind === 'literal' ? String(node.value) : [],
      ),
    );
  });

  private usesWith(outputs: Outputs, name: string, output: Published | undefined): Uses {
    const changed = new Map(outputs);
    if (output) changed.set(name, output);
    else changed.delete(name);
    return this.reader.uses({ outputs: changed, links: this.links });
  }

  private pairs(uses: Uses): [Use, Use][] {
    return [...uses.values()].flatMap((use): [Use, Use][] => {
      const before = this.before.get(use.key);
      return before ? [[before, use]] : [];
    });
  }

  private verdict(
    output: string,
    kind: Verdict['kind'],
    pairs: readonly [Use | undefined, Use][],
    more: Partial<Verdict> = {},
  ): Verdict | undefined {
    const byName = new Map(pairs.map((pair) => [pair[1].name, pair]));
    // A unit's inputs fail as a whole, which adds nothing to the one that does.
    if ([...byName.keys()].some((name) => name.startsWith('inputs.'))) byName.delete('inputs');
    const distinct = [...byName.values()].slice(0, MOST_USES);
    const parts = distinct.map(([before, use]) => ({
      use,
      culprit: kind === 'stale' ? use.argument.expression : culpritOf(before, use),
    }));
    const [first] = parts;
    if (!first) return undefined;
    const location = namingOf(output, first.use, first.culprit, (name) => this.before.get(`unit.inputs.${name}`));
    const uses = parts.map(({ use: { name, argument, scope }, culprit: { range } }) => {
      return {
        name,
        location: locate({ file: argument.file, range, environment: scope.environment }),
        endLine: range.endLine,
      };
    });
    return {
      output,
      kind,
      location,
      uses,
      change: this.changeOf(output),
      ...this.offer.fateOf(output),
      ...more,
    };
  }

  private changeOf(output: string): Verdict['change'] {
    const [old, next] = [this.offer.before.get(output), this.offer.after.get(output)];
    const { isDeleted, successor } = this.offer.fateOf(output);
    if (!old) return { words: 'is new', isGone: false };
    if (!next)
      return {
        words: isDeleted
          ? successor === undefined
            ? 'is deleted'
            : `is renamed to ${successor}`
          : 'becomes null, which takes it out of the state',
        isGone: true,
      };
    const changes = this.reshaping(output)?.changes ?? [];
    const change = changes.find(({ to }) => to === 'nothing') ?? changes[0];
    const words = change
      ? describe(change, output, old.isSensitive || next.isSensitive)
      : next.isSensitive && !old.isSensitive
        ? 'becomes sensitive'
        : 'gets another value';
    return { words, isGone: false };
  }
}

/** The keys in a sensitive output are not shown. */
function describe({ path, from, to }: Reshaping, output: string, isSensitive: boolean): string {
  const part = isSensitive ? 'one of its parts' : formatPath([output, ...path]);
  if (to === 'nothing') return `loses ${part}`;
  if (to === 'null') return `gets null for ${part}`;
  return `changes from ${from} to ${to}${path.length > 0 ? ` at ${part}` : ''}`;
}
