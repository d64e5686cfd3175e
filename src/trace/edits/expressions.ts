import { kept } from '../../base/collections.js';
import type { Expression, ObjectConstructor } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import type { Argument } from '../source/config.js';
import { either, textOf, type Blend, type Edit, type Edits, type Side } from './edit.js';
import { blendSequence, likeness, wordsIn, type Items } from './sequences.js';
import { labelOf, shapeOf, withChildren } from './shapes.js';

type Entry = ObjectConstructor['entries'][number];

const TWINS = 0.6;
const MOST_COMPARISONS = 40_000;

/** Splits the difference between two expressions into edits, down to the line. */
export class Expressions {
  /** The long collections and texts in what only one side has. */
  private readonly strays: Record<Side, Map<Expression, Argument>> = { base: new Map(), head: new Map() };
  private readonly twins = new Map<Expression, Blend<Expression>>();
  private readonly blends = new Map<Expression, Map<Expression, Blend<Expression>>>();

  constructor(readonly edits: Edits) {}

  /** Undefined if they mean the same. */
  blend(base: Argument, head: Argument): Blend<Expression> | undefined {
    if (base.expression === head.expression || shapeOf(base.expression) === shapeOf(head.expression)) return undefined;
    const known = kept(this.blends, head.expression, () => new Map<Expression, Blend<Expression>>());
    return kept(known, base.expression, () => this.byParts(base, head) ?? this.asWhole(base, head));
  }

  /** For what only one side has. */
  alone(side: Side, argument: Argument): Blend<Expression> {
    const rebuild = (node: Expression): Blend<Expression> => {
      if (!isLong(node)) return () => node;
      if (isCollection(node) || isText(node)) {
        this.strays[side].set(node, part(argument, node));
        return (has) => this.twins.get(node)?.(has) ?? node;
      }
      const children = childExpressions(node).map(rebuild);
      return (has) =>
        withChildren(
          node,
          children.map((child) => child(has)),
        );
    };
    return rebuild(argument.expression);
  }

  /** A map that is renamed, wrapped or put elsewhere is still that map, and an edit inside it is one of its own. */
  findTwins(): void {
    const [old = [], current = []] = [this.strays.base, this.strays.head].map((strays) =>
      [...strays.values()].map((argument) => ({ argument, words: wordsIn(sourceOf(argument)) })),
    );
    if (old.length * current.length > MOST_COMPARISONS) return;
    const scored = old.flatMap((base) =>
      current.map((head) => ({ base: base.argument, head: head.argument, score: likeness(base.words, head.words) })),
    );
    for (const { base, head } of scored.filter(({ score }) => score >= TWINS).sort((a, b) => b.score - a.score)) {
      if (this.twins.has(base.expression) || this.twins.has(head.expression)) continue;
      const isSame = shapeOf(base.expression) === shapeOf(head.expression);
      const blend = isSame ? () => head.expression : this.byParts(base, head);
      if (blend) this.twins.set(base.expression, blend).set(head.expression, blend);
    }
  }

  private asWhole(base: Argument, head: Argument): Blend<Expression> {
    const edit = this.edits.between(part(base, base.expression), part(head, head.expression));
    return either(edit, this.alone('base', base), this.alone('head', head));
  }

  private byParts(base: Argument, head: Argument): Blend<Expression> | undefined {
    const [old, current] = [base.expression, head.expression];
    if (!isLong(old) && !isLong(current)) return undefined;
    const inner = (from: Expression, to: Expression): Blend<Expression> | undefined =>
      this.blend(part(base, from), part(head, to));
    const editOf = (node: Expression, side: Side): Edit =>
      this.edits.atStart(side, part(side === 'base' ? base : head, node));
    const items: Items<Expression> = {
      key: shapeOf,
      text: (node) => shapeOf(node).replace(/\b(object|tuple|template|call|variable|attribute)\b|\\n/g, ' '),
      standsFor: (from, to) => !isCollection(to) || isLong(from) || isLong(to),
      blend: inner,
      editOf,
    };

    if (isText(old) && isText(current)) {
      const lines = blendSequence(linesOf(old), linesOf(current), {
        ...items,
        standsFor: () => true,
        blend: (from, to) =>
          shapeOf(from) === shapeOf(to) ? undefined : blendLine(from, to, inner, () => editOf(to, 'head')),
        editOf: (node, side, previous) => previous ?? editOf(node, side),
      });
      return lines && ((has) => ({ kind: 'template', range: current.range, parts: lines(has) }));
    }
    if (labelOf(old) !== labelOf(current)) return undefined;
    if (old.kind === 'object' && current.kind === 'object') {
      const entries = blendEntries(old.entries, current.entries, inner, editOf);
      return (has) => ({ ...current, entries: entries(has) });
    }
    const [before, after] = [childExpressions(old), childExpressions(current)];
    if (current.kind === 'tuple' || before.length !== after.length) {
      const list = blendSequence(before, after, items);
      return list && ((has) => withChildren(current, list(has)));
    }
    const children = after.map((child, at) => inner(before[at] ?? child, child) ?? ((): Expression => child));
    return (has) =>
      withChildren(
        current,
        children.map((child) => child(has)),
      );
  }
}

function blendEntries(
  base: readonly Entry[],
  head: readonly Entry[],
  inner: (base: Expression, head: Expression) => Blend<Expression> | undefined,
  editOf: (node: Expression, side: Side) => Edit,
): Blend<Entry[]> {
  // Of two entries with one key, the last counts.
  const [old, current] = [base, head].map((entries) => new Map(entries.map((entry) => [shapeOf(entry.key), entry])));
  const slots = [...new Map([...(old ?? []), ...(current ?? [])])].map(([key, entry]): Blend<Entry | undefined> => {
    const before = old?.get(key);
    if (before && current?.has(key)) {
      const value = inner(before.value, entry.value);
      return value ? (has) => ({ key: entry.key, value: value(has) }) : () => entry;
    }
    const edit = editOf(entry.key, before ? 'base' : 'head');
    return (has) => (has(edit) === !before ? entry : undefined);
  });
  return (has) => slots.map((slot) => slot(has)).filter((entry) => entry !== undefined);
}

/** A line may hold a directive or an interpolation that goes on over further lines. */
function blendLine(
  base: Expression,
  head: Expression,
  inner: (base: Expression, head: Expression) => Blend<Expression> | undefined,
  edit: () => Edit,
): Blend<Expression> {
  const [before, after] = [childExpressions(base), childExpressions(head)];
  if (before.length !== after.length || !after.some(isLong))
    return either(
      edit(),
      () => base,
      () => head,
    );
  const parts = after.map((node, at) => inner(before[at] ?? node, node) ?? ((): Expression => node));
  return (has) =>
    withChildren(
      head,
      parts.map((node) => node(has)),
    );
}

/** A text as one template for each of its lines. */
function linesOf(text: Expression): Expression[] {
  // A heredoc without interpolations has the range of its markers too.
  const isHeredoc =
    text.kind === 'literal' && text.range.endLine - text.range.line > String(text.value).split('\n').length - 1;
  const lines: Expression[][] = [[]];
  for (const node of text.kind === 'template' ? text.parts : [text]) {
    const pieces = node.kind === 'literal' && typeof node.value === 'string' ? node.value.split(/(?<=\n)/) : undefined;
    if (!pieces) lines.at(-1)?.push(node);
    for (const [offset, value] of (pieces ?? []).entries()) {
      const line = Math.min(node.range.line + offset + Number(isHeredoc), node.range.endLine);
      lines.at(-1)?.push({ kind: 'literal', value, range: { ...node.range, line, endLine: line } });
      if (value.endsWith('\n')) lines.push([]);
    }
  }
  return lines.flatMap((parts) => (parts[0] ? [{ kind: 'template' as const, parts, range: parts[0].range }] : []));
}

function part({ file }: Argument, expression: Expression): Argument {
  return { file, expression, range: expression.range };
}

function sourceOf({ file, range }: Argument): string {
  return textOf(file?.text ?? '', range);
}

function isLong({ range }: Expression): boolean {
  return range.endLine > range.line;
}

function isCollection({ kind }: Expression): boolean {
  return kind === 'object' || kind === 'tuple';
}

function isText(node: Expression): boolean {
  return node.kind === 'template' || (node.kind === 'literal' && typeof node.value === 'string');
}
