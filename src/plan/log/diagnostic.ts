import { parseAddress, withoutKeys } from '../../base/address.js';
import type { Cause, Diagnostic } from '../model.js';
import { withForwardSlashes } from '../paths.js';
import { startsReference } from './references.js';
import { withoutValues } from './summary.js';

/** An error as a log gives it, secrets and all. */
interface LoggedError {
  readonly summary: string;
  readonly detail: string;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly address?: string | undefined;
  /** The block's header, such as `resource "aws_vpc" "main"`. */
  readonly context?: string | undefined;
  /** The source lines at fault. */
  readonly code: string;
  readonly calledAs?: string | undefined;
}

export const CONDITION_FAILED =
  /^[\w ]{0,40}(precondition|postcondition|assertion) failed|^Invalid value for variable(:|$)/i;

// Tried in order, on "summary: detail".
const CAUSES: readonly (readonly [Cause, RegExp])[] = [
  ['failed-condition', CONDITION_FAILED],
  ['marked-panic', /value is marked, so must be unmarked first|value has marks/],
  // How 1.10.0 fails on a map of variables that is marked as a whole
  ['marked-panic', /"templatefile" failed: panic in function implementation: value is not known/],
  ['crash', /panic in function implementation|^Terraform crashed|^Plugin did not respond/],
  [
    'sensitive-for-each',
    /^Invalid (dynamic )?for_each (argument|value):.*(sensitive value|\(sensitive|must not be sensitive)/i,
  ],
  // Old releases call a marked collection no collection.
  ['sensitive-for-each', /^Invalid dynamic for_each value: Cannot use an? (map|list|set|object|tuple)\b/],
  ['unknown-instances', /^Invalid (count|for_each) argument:.*(determined|known only) (until|after) apply/],
  ['sensitive-output', /^Output refers to sensitive values/],
  ['ephemeral-value', /^Invalid use of ephemeral value|^Ephemeral value (not allowed|used)/],
  ['ephemeral-value', /^Invalid (dynamic )?(for_each|count) (argument|value):.*ephemeral/i],
  [
    'null-value',
    /^(Attempt to [\w ]+|Iteration over|Splat of) null value|^Invalid template interpolation value:.* is null/,
  ],
  ['wrong-index', /^Invalid index:.*(has no elements|greater than or equal to the length|negative number)/],
  ['wrong-key', /^(Unsupported attribute|Invalid index|Missing map element):|has no attribute "|lookup failed to find/],
  ['duplicate-key', /^Duplicate object key/],
  ['undeclared', /^Reference to undeclared|^Call to unknown function|^Invalid reference:|^Variables not allowed/],
  ['unsupported-argument', /^Unsupported (argument|block type)/],
  ['missing-argument', /^Missing required argument/],
  ['missing-variable', /^No value for required variable/],
  ['prevent-destroy', /^Instance cannot be destroyed|^Resource instance cannot be destroyed/],
  [
    'not-initialised',
    /^(Module not installed|Inconsistent dependency lock file|Backend initialization required|Required plugins are not installed)/,
  ],
  ['state-locked', /^Error (acquiring the state lock|locking state)/],
  ['failed-function', /^(Error in function call|Invalid function argument)/],
];

const LONGEST_TEXT = 4000;
const IDENTIFIER = /[\p{L}_][\p{L}\p{N}_-]*(?:::[\w-]+)*/gu;
const NAMED_IN_DETAIL = /(?:attribute|named|name|key|find|argument|variable|type|resource "[\w-]+") ["']([^"']+)["']/g;
const REFERENCE = /(?<![\w."-])(?:var|local)\.[\w-]+/g;
const CHAIN = /[\p{L}\p{N}_.-]+/gu;
const SENSITIVE_TEXT = /\bsensitive\(\s*"(?:[^"\\]|\\.)*"/g;
const LITERAL_KEY = /\[\s*"([\w-]+)"\s*\]/g;
const BLOCK_PREFIXES = new Map([
  ['resource', ''],
  ['variable', 'var.'],
  ...['data', 'ephemeral', 'module', 'output', 'provider', 'check'].map((type) => [type, `${type}.`] as const),
]);

/** Keeps only what cannot be a value. */
export function toDiagnostic(error: LoggedError): Diagnostic {
  const detail = error.detail.slice(0, LONGEST_TEXT).replace(/\s+/g, ' ').trim();
  const code = error.code.slice(0, LONGEST_TEXT);
  const cause = CAUSES.find(([, pattern]) => pattern.test(`${error.summary.slice(0, LONGEST_TEXT)}: ${detail}`))?.[0];
  const words = new Set(code.replace(SENSITIVE_TEXT, '').match(IDENTIFIER));
  const inSource = (name: string | undefined): boolean => name !== undefined && words.has(name);
  const address = error.address !== undefined && parseAddress(error.address) ? withoutKeys(error.address) : undefined;
  // A pseudo-file such as "<value for var.x>" stands for a command line argument.
  const hasPlace =
    error.file !== undefined && !error.file.startsWith('<') && Number.isInteger(error.line) && (error.line ?? 0) > 0;

  // Terraform does not say which key an index lacks, but the line may have just one.
  const keys = cause === 'wrong-key' ? [...code.matchAll(LITERAL_KEY)] : [];
  const named = [...detail.matchAll(NAMED_IN_DETAIL), ...(keys.length === 1 ? keys : [])];
  const isName = (name = ''): boolean => cause !== 'undeclared' || isReferredTo(name, code, error.context ?? '');
  return {
    summary: withoutValues(error.summary.slice(0, LONGEST_TEXT), code),
    file: hasPlace ? withForwardSlashes(error.file) : undefined,
    line: hasPlace ? error.line : undefined,
    address,
    block: blockOf(error.context ?? code.trimStart()),
    cause,
    functionName: [/Call to function "([\w:]+)"/.exec(detail)?.[1], error.calledAs, onlyCall(code, error.summary)].find(
      inSource,
    ),
    name: named.map((match) => match[1]).find((name) => inSource(name) && isName(name)),
    references: [...new Set(code.match(REFERENCE))],
  };
}

/** What is not declared may be a password without its quotes, unless it is written as only a name would be. */
function isReferredTo(name: string, code: string, context: string): boolean {
  const chains = (code.match(CHAIN) ?? []).map((chain) => chain.split('.'));
  const isCalled = /^[a-z:_]+$/.test(name) && code.includes(`${name}(`);
  return isCalled || chains.some(([root = '', ...steps]) => steps.includes(name) && startsReference(root, context));
}

/** Old releases do not name the function whose argument is wrong. */
function onlyCall(code: string, summary: string): string | undefined {
  const calls = new Set(code.match(/\b[a-z][a-z\d]*(?=\()/g));
  return calls.size === 1 && summary.startsWith('Invalid function argument') ? [...calls][0] : undefined;
}

/** An error on a block's first line has no context, but that line is the header. */
function blockOf(context: string): string | undefined {
  const [, type = '', first, second] = /^(\w+) "([\p{L}\p{N}_-]+)"(?: "([\p{L}\p{N}_-]+)")?/u.exec(context) ?? [];
  const prefix = BLOCK_PREFIXES.get(type);
  return prefix === undefined ? undefined : prefix + [first, second].filter(Boolean).join('.');
}
