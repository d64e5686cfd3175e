/** Where a node stands in its file. Lines count from 1; offsets index the text that was parsed. */
export interface Range {
  readonly line: number;
  readonly endLine: number;
  readonly start: number;
  readonly end: number;
}

export interface HclFile {
  readonly body: Body;
  readonly comments: readonly Comment[];
}

export interface Comment {
  /** Without its `#`, `//` or block delimiters. */
  readonly text: string;
  readonly range: Range;
}

export interface Body {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
}

export interface Attribute {
  readonly name: string;
  readonly value: Expression;
  readonly range: Range;
}

export interface Block {
  readonly type: string;
  readonly labels: readonly string[];
  readonly body: Body;
  readonly range: Range;
}

/** JSON syntax cannot tell blocks from attributes, so the caller names the block types of each body. */
export type BlockSchema = ReadonlyMap<string, BlockShape>;

export interface BlockShape {
  readonly labels: number;
  readonly blocks?: BlockSchema;
  /** Attributes whose strings are plain text rather than templates. */
  readonly verbatim?: readonly string[];
}

export type BinaryOperator = '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly range: Range;
}

/** Also a quoted string or heredoc without interpolations or directives. */
export interface Literal extends Node<'literal'> {
  readonly value: string | number | boolean | null;
  /** The digits as written, for a number that a double cannot hold exactly. */
  readonly digits?: string;
}

export interface Variable extends Node<'variable'> {
  readonly name: string;
}

export interface GetAttribute extends Node<'attribute'> {
  readonly source: Expression;
  readonly name: string;
}

/** Also the legacy form `list.0`. */
export interface Index extends Node<'index'> {
  readonly source: Expression;
  readonly key: Expression;
}

/** `each` is applied to every item of `source`; the chain in it starts at a `SplatItem`. */
export interface Splat extends Node<'splat'> {
  readonly source: Expression;
  readonly each: Expression;
}

export type SplatItem = Node<'splat-item'>;

export interface Call extends Node<'call'> {
  /** With its namespace, as in `provider::aws::arn_parse`. */
  readonly name: string;
  readonly arguments: readonly Expression[];
  readonly expandsLast: boolean;
}

export interface Unary extends Node<'unary'> {
  readonly operator: '-' | '!';
  readonly operand: Expression;
}

export interface Binary extends Node<'binary'> {
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Conditional extends Node<'conditional'> {
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface Tuple extends Node<'tuple'> {
  readonly items: readonly Expression[];
}

/** A bare name as a key arrives as a string literal. */
export interface ObjectConstructor extends Node<'object'> {
  readonly entries: readonly { readonly key: Expression; readonly value: Expression }[];
}

/** Builds an object if it has a `key`, else a tuple. */
export interface For extends Node<'for'> {
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
  readonly key: Expression | undefined;
  readonly value: Expression;
  readonly condition: Expression | undefined;
  readonly groups: boolean;
}

/**
 * Parts joined into a string, with escapes, `~` and heredoc indentation already applied. `"${x}"` arrives as plain `x`,
 * since it keeps the type of `x`. An `if` directive arrives as a `Conditional` between two templates.
 */
export interface Template extends Node<'template'> {
  readonly parts: readonly Expression[];
}

/** A `for` directive: the strings that `loop` yields, joined. */
export interface TemplateJoin extends Node<'template-join'> {
  readonly loop: For;
}

export type Expression =
  | Literal
  | Variable
  | GetAttribute
  | Index
  | Splat
  | SplatItem
  | Call
  | Unary
  | Binary
  | Conditional
  | Tuple
  | ObjectConstructor
  | For
  | Template
  | TemplateJoin;

/** The message never quotes the source, which may hold a secret. */
export class HclSyntaxError extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
    this.name = 'HclSyntaxError';
  }
}

/** The source may well be valid, but is beyond what the parser takes. */
export class HclLimitError extends HclSyntaxError {}
