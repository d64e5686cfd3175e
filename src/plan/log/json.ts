import { child, valueAt, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { parseDocument, type JsonDocument } from '../documents.js';
import type { Diagnostic } from '../model.js';
import { toDiagnostic } from './diagnostic.js';

/** The errors in the lines of `plan -json`, or in the one document of `validate -json`. Undefined if there are none. */
export function readJsonLog(text: string, documents: readonly JsonDocument[]): Diagnostic[] | undefined {
  const errors = documents
    .filter(({ keys }) => keys.includes('diagnostic') || keys.includes('diagnostics'))
    .flatMap((document) => {
      const line = parseDocument(text, document) as Json | undefined;
      return [child(line, 'diagnostic') ?? child(line, 'diagnostics')].flat();
    })
    .filter((entry) => child(entry, 'severity') === 'error');
  return errors.length > 0 ? errors.map(readError) : undefined;
}

function readError(entry: Json | undefined): Diagnostic {
  const text = (...path: Path): string | undefined => {
    const value = valueAt(entry, path);
    return typeof value === 'string' ? value : undefined;
  };
  const line = valueAt(entry, ['range', 'start', 'line']);
  return toDiagnostic({
    summary: text('summary') ?? '',
    detail: text('detail') ?? '',
    file: text('range', 'filename'),
    line: typeof line === 'number' ? line : undefined,
    address: text('address'),
    context: text('snippet', 'context'),
    code: text('snippet', 'code') ?? '',
    calledAs: text('snippet', 'function_call', 'called_as'),
  });
}
