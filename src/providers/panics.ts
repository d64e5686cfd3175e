/** An operation that crashes some Terraform releases when it meets a marked value. */
export interface Panic {
  readonly id: string;
  /** A function's name, or the evaluator's name for a construct of the language. */
  readonly operation: string;
  /** The position of the operand that must not be marked. */
  readonly operand: number | 'any';
  /**
   * Where the mark stands: on the operand itself, on a list or map as a whole, on an element of an unmarked
   * collection, or on a list inside an unmarked list.
   */
  readonly depth: 'itself' | 'collection' | 'element' | 'inner-list';
  /** The kind that the first operand must have. */
  readonly on?: 'object';
  /** The first and last release that panic. */
  readonly releases: readonly [string, string];
  /** Completes "A marked value reaches …". */
  readonly place: string;
}

export const PANICS: readonly Panic[] = [
  {
    id: 'zipmap-key',
    operation: 'zipmap',
    operand: 0,
    depth: 'element',
    releases: ['0.14.0', '0.14.11'],
    place: 'zipmap() as one of its keys',
  },
  {
    id: 'flatten-list',
    operation: 'flatten',
    operand: 0,
    depth: 'inner-list',
    releases: ['0.14.0', '0.14.11'],
    place: 'flatten() as a whole inner list',
  },
  {
    id: 'concat-list',
    operation: 'concat',
    operand: 'any',
    depth: 'collection',
    releases: ['0.15.1', '1.0.0'],
    place: 'concat() as a whole list',
  },
  {
    id: 'templatefile-path',
    operation: 'templatefile',
    operand: 0,
    depth: 'itself',
    releases: ['1.1.3', '1.8.5'],
    place: 'templatefile() as its path',
  },
  {
    id: 'templatefile-variables',
    operation: 'templatefile',
    operand: 1,
    depth: 'collection',
    releases: ['1.10.0', '1.10.0'],
    place: 'templatefile() as its whole map of variables',
  },
  {
    id: 'splat',
    operation: 'splat',
    operand: 0,
    depth: 'collection',
    releases: ['0.14.0', '0.14.3'],
    place: 'a splat expression as its whole list',
  },
  {
    id: 'for-filter',
    operation: 'for-filter',
    operand: 0,
    depth: 'itself',
    releases: ['0.14.0', '0.14.3'],
    place: 'the if clause of a for expression',
  },
  {
    id: 'template-for',
    operation: 'template-for',
    operand: 0,
    depth: 'element',
    releases: ['0.14.0', '0.14.3'],
    place: "a template's for directive as an element",
  },
  {
    id: 'condition',
    operation: 'condition',
    operand: 0,
    depth: 'itself',
    releases: ['0.14.0', '0.14.0'],
    place: 'the condition of a conditional expression',
  },
  {
    id: 'expansion',
    operation: 'expansion',
    operand: 0,
    depth: 'collection',
    releases: ['0.14.0', '0.14.0'],
    place: 'a function call as a list expanded with ...',
  },
  {
    id: 'object-key',
    operation: 'object-key',
    operand: 0,
    depth: 'itself',
    releases: ['0.14.0', '0.14.0'],
    place: 'an object constructor as a key',
  },
  {
    id: 'object-index',
    operation: 'index',
    operand: 1,
    depth: 'itself',
    on: 'object',
    releases: ['0.14.0', '0.14.7'],
    place: 'an index into an object as the key',
  },
];

/** The last patch of each minor release that the table touches. */
const LAST_PATCHES = [
  '0.14.11',
  '0.15.5',
  '1.0.11',
  '1.1.9',
  '1.2.9',
  '1.3.10',
  '1.4.7',
  '1.5.7',
  '1.6.6',
  '1.7.5',
  '1.8.5',
  '1.9.8',
  '1.10.5',
];

const RELEASES = LAST_PATCHES.flatMap((last) => {
  const dot = last.lastIndexOf('.');
  return Array.from({ length: Number(last.slice(dot + 1)) + 1 }, (_, patch) => `${last.slice(0, dot)}.${patch}`);
});

/** Every release that has the panic, oldest first. */
export function releasesWith({ releases: [first, last] }: Panic): string[] {
  return RELEASES.slice(RELEASES.indexOf(first), RELEASES.indexOf(last) + 1);
}

export function firstReleaseWithout({ releases: [, last] }: Panic): string | undefined {
  return RELEASES[RELEASES.indexOf(last) + 1];
}

export function lastsLonger(panic: Panic, other: Panic): boolean {
  return RELEASES.indexOf(panic.releases[1]) > RELEASES.indexOf(other.releases[1]);
}
