type Key = string | number | undefined;

interface Address {
  readonly modules: readonly { readonly name: string; readonly key: Key }[];
  readonly mode: 'managed' | 'data';
  readonly type: string;
  readonly name: string;
  readonly key: Key;
}

const KEY = String.raw`\[(?:(\d{1,15})|"([^"\\]*(?:\\.[^"\\]*)*)")\]`;
const EVERY_KEY = new RegExp(KEY, 'gs');
const KEY_HERE = new RegExp(KEY, 'sy');
const PIECE = new RegExp(String.raw`\.?[^.[]+\.[^.[]+|${KEY}`, 'gs');
const STEP = new RegExp(String.raw`([\p{ID_Start}_][\p{ID_Continue}-]*)(?:${KEY})?(?:\.(?!$)|$)`, 'suy');

const ESCAPES: Readonly<Record<string, string>> = { '\n': 'n', '\r': 'r', '\t': 't', '"': '"', '\\': '\\' };
// Old releases quote keys as Go does, which adds \a, \b, \f, \v and \xHH.
const UNESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', a: '\x07', b: '\b', f: '\f', v: '\v' };
const ESCAPED = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)|\$\$\{|%%\{/gs;
const TO_ESCAPE = /["\\]|[$%](?=\{)|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;

/** Of a resource or one of its instances. Undefined for anything else, such as a module's address. */
export function parseAddress(text: string): Address | undefined {
  const steps: { name: string; key: Key }[] = [];
  for (STEP.lastIndex = 0; STEP.lastIndex < text.length;) {
    const match = STEP.exec(text);
    if (!match) return undefined;
    const [, name = '', index, quoted] = match;
    steps.push({ name, key: index === undefined ? quoted && unquote(quoted) : Number(index) });
  }

  const isKeyword = (at: number, word: string): boolean => steps[at]?.name === word && steps[at].key === undefined;
  const modules = [];
  let at = 0;
  for (let call; isKeyword(at, 'module') && (call = steps[at + 1]); at += 2) modules.push(call);
  const mode = isKeyword(at, 'data') ? 'data' : 'managed';
  const [type, last, extra] = steps.slice(mode === 'data' ? at + 1 : at);
  if (!type || !last || extra || type.key !== undefined) return undefined;
  return { modules, mode, type: type.name, name: last.name, key: last.key };
}

/** `module.a["x"].aws_vpc.b[0]` gives `module.a.aws_vpc.b`. */
export function withoutKeys(address: string): string {
  return address.includes('[') ? address.replace(EVERY_KEY, '') : address;
}

/** The address of a module or managed resource in pieces that add up to it: `module.a`, `[0]`, `.aws_vpc.b`. */
export function stepsOf(address: string): string[] {
  return address.match(PIECE) ?? [];
}

export function isKey(step: string | undefined): boolean {
  return step?.startsWith('[') ?? false;
}

export function isModuleStep(step: string | undefined): boolean {
  return /^\.?module\./.test(step ?? '');
}

/** Where the instance key that starts at this offset ends, if one does. */
export function endOfKey(text: string, offset: number): number | undefined {
  KEY_HERE.lastIndex = offset;
  return KEY_HERE.test(text) ? KEY_HERE.lastIndex : undefined;
}

/** With its brackets, as Terraform quotes it: `[0]`, `["a"]`, or nothing for no key. */
export function formatKey(key: Key): string {
  if (key === undefined) return '';
  return typeof key === 'number' ? `[${key}]` : `["${key.replace(TO_ESCAPE, escape)}"]`;
}

function escape(character: string): string {
  if (character === '$' || character === '%') return character + character;
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16);
  return `\\${ESCAPES[character] ?? (code > 0xffff ? `U${hex.padStart(8, '0')}` : `u${hex.padStart(4, '0')}`)}`;
}

function unquote(quoted: string): string {
  return quoted.replace(ESCAPED, (whole, code: string | undefined) => {
    if (code === undefined) return whole.slice(1);
    return code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (UNESCAPES[code] ?? code);
  });
}
