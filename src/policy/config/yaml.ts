import { Composer, isAlias, isMap, isScalar, Lexer, LineCounter, Parser, type CST, type ParsedNode } from 'yaml';
import { InputError } from '../../base/errors.js';
import { child, type Json, type JsonObject } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Span } from '../../base/span.js';

const MOST_LEVELS = 32;
const MOST_VALUES = 1_000_000;
/** The parser spends hundreds of bytes on each. An entry of a baseline has 26. */
const MOST_TOKENS = 1_000_000;
const QUOTE_IT = 'Check the indentation, and quote a value that starts with * or !, or holds ": ".';

/** A YAML file as plain data that remembers its lines. A number stays the text that was written. */
export class YamlFile {
  readonly data: Json;
  private readonly lineCounter = new LineCounter();
  private readonly offsets = new WeakMap<object, Map<string | number, number>>();
  private readonly anchors = new Map<string, ParsedNode>();
  private values = 0;

  constructor(
    readonly name: string,
    text: string,
  ) {
    const composer = new Composer({ schema: 'core', uniqueKeys: false });
    const documents = [...composer.compose(this.tokens(text.replace(/\r\n?/g, '\n')))];
    const error = documents.flatMap(({ errors }) => errors)[0];
    // After a colon, the parser's message quotes the file.
    if (error)
      this.refuseAt(
        error.pos[0],
        `This is not valid YAML: ${error.message.replace(/: .*/s, '').slice(0, 120)}.`,
        QUOTE_IT,
      );
    const [first, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.source));
    if (second) this.refuseAt(second.range[0], 'A second YAML document starts here.', 'Join the two into one.');
    this.data = this.convert(first?.contents ?? null, 0);
  }

  /** The line of the last step of the path that is written. */
  locate(path: Path): Span {
    let offset = 0;
    let value: Json | undefined = this.data;
    for (const step of path) {
      if (typeof value === 'object' && value !== null) offset = this.offsets.get(value)?.get(step) ?? offset;
      value = child(value, step);
    }
    return { file: this.name, line: this.lineCounter.linePos(offset).line };
  }

  refuse(path: Path, problem: string, nextStep: string): never {
    throw new InputError(`${this.name}:${this.locate(path).line}: ${problem}`, nextStep);
  }

  private refuseAt(offset: number, problem: string, nextStep: string): never {
    throw new InputError(`${this.name}:${this.lineCounter.linePos(offset).line}: ${problem}`, nextStep);
  }

  /** Stops at deep nesting or great length as it is read, before anything recurses into it. */
  private *tokens(text: string): Generator<CST.Token> {
    const parser = new Parser(this.lineCounter.addNewLine);
    this.lineCounter.addNewLine(0);
    let count = 0;
    for (const lexeme of new Lexer().lex(text)) {
      if (++count > MOST_TOKENS) {
        this.refuseAt(parser.offset, 'The file holds more than a million tokens of YAML.', 'Split it into several.');
      }
      yield* parser.next(lexeme);
      if (parser.stack.length > MOST_LEVELS) this.refuseNesting(parser.offset);
    }
    yield* parser.end();
  }

  private refuseNesting(offset: number): never {
    this.refuseAt(offset, `This is nested more than ${MOST_LEVELS} levels deep.`, 'No setting needs that: flatten it.');
  }

  private convert(node: ParsedNode | null, level: number): Json {
    if (!node) return null;
    const [offset] = node.range;
    if (level > MOST_LEVELS) this.refuseNesting(offset);
    if (++this.values > MOST_VALUES) {
      this.refuseAt(
        offset,
        'The file holds more than a million values, with its aliases expanded.',
        'Use fewer aliases.',
      );
    }
    if (isAlias(node)) {
      const target = this.anchors.get(node.source);
      if (!target) this.refuseAt(offset, 'YAML reads a value that starts with * as an alias.', 'Put it in quotes.');
      return this.convert(target, level + 1);
    }
    // `assert: !a || b` would otherwise lose its first term without a word.
    if (node.tag && node.tag !== 'tag:yaml.org,2002:str') {
      this.refuseAt(offset, 'YAML reads a value that starts with ! as a tag.', 'Put it in quotes.');
    }
    if (node.anchor) this.anchors.set(node.anchor, node);
    // A fingerprint such as 012345678901 or 123e45678901 must not turn into a number.
    if (isScalar(node)) return typeof node.value === 'number' ? node.source : (node.value as Json);

    const offsets = new Map<string | number, number>();
    const converted: Json[] | JsonObject = isMap(node)
      ? Object.fromEntries(
          node.items.map(({ key, value }) => [this.keyOf(key, offsets), this.convert(value, level + 1)]),
        )
      : node.items.map((item, index) => {
          offsets.set(index, item.range[0]);
          return this.convert(item, level + 1);
        });
    this.offsets.set(converted, offsets);
    return converted;
  }

  private keyOf(key: ParsedNode, offsets: Map<string | number, number>): string {
    if (!isScalar(key)) this.refuseAt(key.range[0], 'This key is not a plain name.', QUOTE_IT);
    if (offsets.has(key.source)) {
      const name = /^[\w/:-]{1,80}$/.test(key.source) ? `The key "${key.source}"` : 'This key';
      this.refuseAt(key.range[0], `${name} is written twice.`, 'Keep one, with the content of both.');
    }
    offsets.set(key.source, key.range[0]);
    return key.source;
  }
}
