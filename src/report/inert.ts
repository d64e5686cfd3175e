// Resource keys, file names and reasons are written by the author of a pull request. Here they lose the power to steer
// a terminal or the Actions runner. The escapes mean the same inside an HCL or JSON string, so a fix still pastes.

/** Controls, invisible formatting such as a bidirectional override, and the `[` of the runner's `##[command]`. */
const ACTIVE = /(?!\t)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|(?<=##)\[/gu;
/** The same, less what `JSON.stringify` escapes itself. */
const ACTIVE_IN_JSON = /[\x7f-\x9f\p{Cf}\p{Zl}\p{Zp}]|##\[/gu;
/** Far cheaper than the two above, and nearly all text passes it. */
const SUSPECT = /[^ -~]|##\[|::/;

/** One line: a line break in the text is shown as an escape. */
export function inertLine(text: string): string {
  if (!SUSPECT.test(text)) return text;
  return text.replace(ACTIVE, hclEscape).replace(/^(\s*):(?=:)/, '$1\\u003a');
}

export function inertLines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(inertLine);
}

/** Parses back to the same value. No line of it can start with `::`, since strings are quoted. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, undefined, 2).replace(ACTIVE_IN_JSON, (active) => active.replace(/[^#]/g, hclEscape));
}

function hclEscape(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16);
  return digits.length > 4 ? `\\U${digits.padStart(8, '0')}` : `\\u${digits.padStart(4, '0')}`;
}
