import type { Cause } from '../analysis/causes/model.js';
import type { Redact } from '../trace/secrets/redactor.js';
import type { Acceptance, Edit, JudgedFinding, Related } from './finding.js';

export type Redactor<Value> = (value: Value, clean: Redact) => Value;

/** For what users never chose to keep secret: numbers, our own words, rule ids and paths. */
export const asIs = <Value>(value: Value): Value => value;
export const text: Redactor<string> = (value, clean) => clean(value);

export function each<Item>(redact: Redactor<Item>): Redactor<readonly Item[]> {
  return (items, clean) => items.map((item) => redact(item, clean));
}

/** Copies the named fields and no others. A field that is not named does not compile. */
export function fields<Shape extends object>(redactors: {
  readonly [Name in keyof Required<Shape>]: (value: NonNullable<Shape[Name]>, clean: Redact) => Shape[Name];
}): Redactor<Shape> {
  const names = Object.keys(redactors) as (keyof Shape)[];
  return (value, clean) => {
    const copy: Partial<Shape> = {};
    for (const name of names) {
      const field = value[name];
      if (field !== undefined && field !== null) copy[name] = redactors[name](field, clean);
    }
    return copy as Shape;
  };
}

const SPAN = { file: asIs, line: asIs, column: asIs, endColumn: asIs };
const BLOCK_HEADER = /^\s*(resource|data|module|output|provider)(\s+"[\w-]+")+\s*\{\s*$/;
const edit = fields<Edit>({ ...SPAN, hash: asIs, endLine: asIs, text, preview: text });

export const redactCause = fields<Cause>({
  ...{ kind: asIs, file: asIs, line: asIs, side: asIs, anchor: asIs, recurs: asIs },
  ...{ via: each(text), reason: text },
});

export const redactFinding = fields<JudgedFinding>({
  ...{ rule: asIs, severity: asIs, status: asIs, plan: asIs, fingerprint: asIs, relation: asIs, check: asIs, ...SPAN },
  ...{ address: text, message: text, help: text, fix: text, reason: text, group: text },
  excerpt: (line, clean) => (BLOCK_HEADER.test(line) ? line : clean(line)),
  related: each(fields<Related>({ ...SPAN, label: text })),
  acceptedBy: fields<Acceptance>({ ...SPAN, label: text, side: asIs, severity: asIs }),
  causes: each(redactCause),
  losses: each(text),
  once: asIs,
  // With a secret hidden in it, a fix would write something else.
  edits: (edits, clean) => (edits.every((one) => clean(one.text) === one.text) ? each(edit)(edits, clean) : undefined),
  moves: each(fields({ from: text, to: text })),
  edges: each(fields({ from: text, attribute: text, to: text })),
});
