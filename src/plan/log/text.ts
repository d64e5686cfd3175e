import type { Diagnostic } from '../model.js';
import { CONDITION_FAILED, toDiagnostic } from './diagnostic.js';

const HEADLINE = /^(?:│ )?(Error|Warning): (.*)$/s;
const RUNNER_ERROR = /^(Process completed with exit code|(Terraform|OpenTofu) exited with code)/;
const CRASH = /^(!+ (TERRAFORM|OPENTOFU) CRASH !+|panic: .*)$/;
const FAILED_ON_STDOUT = /^Planning failed\.|planned the following actions, but then encountered a problem/;
const ADDRESS_LINE = /^ {2}with (\S.*),$/;
const PLACE_LINE = /^ {2}on (.{1,1000}?) line (\d+)(?:, in (.{1,1000}))?:$/;
const CODE_LINE = /^ *\d+: (.*)$/;
const VALUE_LINE = /^ {4}[|│├]/;

/** The errors in Terraform's output for people. Undefined if it shows no failure; empty if it shows one but not why. */
export function readTextLog(lines: readonly string[]): Diagnostic[] | undefined {
  const errors = splitMessages(lines).filter(
    ({ severity, summary }) => severity === 'Error' && !RUNNER_ERROR.test(summary),
  );
  if (errors.length > 0) return errors.map(readError);
  if (lines.some((line) => CRASH.test(line))) {
    return [
      toDiagnostic({
        summary: 'Terraform crashed',
        detail: lines.find((line) => /^panic: |value is marked/.test(line)) ?? '',
        code: '',
      }),
    ];
  }
  return lines.some((line) => FAILED_ON_STDOUT.test(line)) ? [] : undefined;
}

interface Message {
  readonly severity: string;
  readonly summary: string;
  readonly boxed: boolean;
  readonly body: string[];
}

function splitMessages(lines: readonly string[]): Message[] {
  const messages: Message[] = [];
  let open: Message | undefined;
  for (const line of lines) {
    const boxed = line.startsWith('│');
    if (line.startsWith('╷') || line.startsWith('╵')) open = undefined;
    // A detail can quote another program's "Error:". Outside a box, a blank line comes before a new message.
    const continues = open && (open.boxed ? boxed : !boxed && (Boolean(open.body.at(-1)) || awaitsOwnMessage(open)));
    const [, severity, summary] = (continues ? undefined : HEADLINE.exec(line)) ?? [];
    if (severity && summary) messages.push((open = { severity, summary, boxed, body: [] }));
    else if (open?.boxed === boxed) open.body.push(boxed ? line.slice(2) : line);
  }
  return messages;
}

/** After its excerpt, a failed condition goes on with the author's error_message, which may well start with "Error:". */
function awaitsOwnMessage({ summary, body }: Message): boolean {
  return (
    CONDITION_FAILED.test(summary) && body.length < 40 && body.every((line) => line === '' || line.startsWith(' '))
  );
}

function readError({ summary, body }: Message): Diagnostic {
  const placeAt = body.findIndex((line) => PLACE_LINE.test(line));
  const [, file, line, context] = PLACE_LINE.exec(body[placeAt] ?? '') ?? [];
  const after = body.slice(placeAt + 1);
  const excerptLength = placeAt < 0 ? 0 : after.findIndex((text) => !CODE_LINE.test(text) && !VALUE_LINE.test(text));
  const excerpt = excerptLength < 0 ? after : after.slice(0, excerptLength);
  return toDiagnostic({
    summary,
    detail: after.slice(excerpt.length).join(' '),
    file,
    line: line === undefined ? undefined : Number(line),
    address: body
      .slice(0, placeAt < 0 ? 3 : placeAt)
      .map((text) => ADDRESS_LINE.exec(text)?.[1])
      .find(Boolean),
    context,
    code: excerpt.map((text) => CODE_LINE.exec(text)?.[1] ?? '').join('\n'),
    calledAs: /while calling ([\w:]+)\(/.exec(excerpt.join('\n'))?.[1],
  });
}
