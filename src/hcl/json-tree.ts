import { HclSyntaxError, type Range } from './ast.js';
import { checkNesting } from './limits.js';

/** JSON with what `JSON.parse` forgets: positions, repeated keys, the order of keys and the digits of numbers. */
export type JsonNode =
  | JsonString
  | { readonly kind: 'number'; readonly digits: string; readonly range: Range }
  | { readonly kind: 'keyword'; readonly value: boolean | null; readonly range: Range }
  | { readonly kind: 'array'; readonly items: readonly JsonNode[]; readonly range: Range }
  | { readonly kind: 'object'; readonly properties: readonly JsonProperty[]; readonly range: Range };

interface JsonString {
  readonly kind: 'string';
  readonly text: string;
  readonly range: Range;
}

export interface JsonProperty {
  readonly key: JsonString;
  readonly value: JsonNode;
}

const NUMBER_OR_KEYWORD = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;

export function parseJsonTree(text: string): JsonNode {
  return new JsonReader(text).document();
}

class JsonReader {
  private position: number;
  private line = 1;

  constructor(private readonly text: string) {
    this.position = text.startsWith('\ufeff') ? 1 : 0;
  }

  document(): JsonNode {
    const root = this.readValue(1);
    if (this.peek() !== undefined) this.expected('nothing more after the JSON value');
    return root;
  }

  private readValue(depth: number): JsonNode {
    const character = this.peek();
    const { position: start, line } = this;
    checkNesting(depth, line);
    if (character === '"') return this.readString();
    if (character === '[') {
      const items = this.readList(']', () => this.readValue(depth + 1));
      return { kind: 'array', items, range: this.rangeFrom(start, line) };
    }
    if (character === '{') {
      const properties = this.readList('}', () => this.readProperty(depth + 1));
      return { kind: 'object', properties, range: this.rangeFrom(start, line) };
    }
    NUMBER_OR_KEYWORD.lastIndex = start;
    const word = NUMBER_OR_KEYWORD.exec(this.text)?.[0] ?? this.expected('a JSON value');
    this.position += word.length;
    const range = this.rangeFrom(start, line);
    if (word === 'true' || word === 'false') return { kind: 'keyword', value: word === 'true', range };
    return word === 'null' ? { kind: 'keyword', value: null, range } : { kind: 'number', digits: word, range };
  }

  private readList<Item>(closer: string, readItem: () => Item): Item[] {
    const items: Item[] = [];
    this.position++;
    if (this.accept(closer)) return items;
    do items.push(readItem());
    while (this.accept(','));
    if (!this.accept(closer)) this.expected(`a comma or "${closer}"`);
    return items;
  }

  private readProperty(depth: number): JsonProperty {
    if (this.peek() !== '"') this.expected('a property name in double quotes');
    const key = this.readString();
    if (!this.accept(':')) this.expected('":" after the property name');
    return { key, value: this.readValue(depth) };
  }

  private readString(): JsonString {
    const { text, position: start, line } = this;
    let hasEscapes = false;
    let end = start + 1;
    for (; text[end] !== '"'; end++) {
      if (text.charAt(end) < ' ') this.expected('a closing quote before any line end or control character');
      if (text[end] === '\\') {
        hasEscapes = true;
        end++;
      }
    }
    this.position = end + 1;
    const decoded = hasEscapes ? this.unescape(text.slice(start, end + 1)) : text.slice(start + 1, end);
    return { kind: 'string', text: decoded, range: this.rangeFrom(start, line) };
  }

  private unescape(quoted: string): string {
    try {
      return JSON.parse(quoted) as string;
    } catch {
      throw new HclSyntaxError('A string holds an invalid backslash escape.', this.line);
    }
  }

  /** The next character after any blanks. */
  private peek(): string | undefined {
    for (; ; this.position++) {
      const character = this.text[this.position];
      if (character === '\n') this.line++;
      else if (character !== ' ' && character !== '\t' && character !== '\r') return character;
    }
  }

  private accept(character: string): boolean {
    if (this.peek() !== character) return false;
    this.position++;
    return true;
  }

  private rangeFrom(start: number, line: number): Range {
    return { line, endLine: this.line, start, end: this.position };
  }

  private expected(description: string): never {
    throw new HclSyntaxError(`Expected ${description}.`, this.line);
  }
}
