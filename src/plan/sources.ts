import { InputError } from '../base/errors.js';
import { identifyText, type Content } from './content.js';
import { parseDocument, type JsonDocument } from './documents.js';
import { readFile, type PlanFile, type TextCache } from './files.js';
import type { Input } from './inputs.js';
import type { PlanJson } from './json-format.js';
import type { FailedLog } from './log/log.js';
import { statOf } from './paths.js';
import type { Place } from './place.js';
import { isZip } from './saved/zip.js';
import { asPlanJson } from './shape.js';

/** The files that make up one plan. It holds none of their content, so that there can be many. */
export interface Source {
  readonly place: Place;
  /** The input that it came from. */
  readonly file: string;
  readonly saved?: SavedFile | undefined;
  readonly json?: JsonFile | undefined;
  readonly log?: FailedLog | undefined;
  /** A partial plan that lies beside a log. Nobody named it, so no program is run on it. */
  readonly partial?: SavedFile | undefined;
  readonly refusal?: Refusal;
}

export interface SavedFile extends PlanFile {
  readonly kind: 'archive' | 'encrypted' | 'bookmark';
  readonly place: Place;
}

export interface JsonFile extends PlanFile {
  readonly document: JsonDocument;
  /** Whether no other document follows it in its file. */
  readonly isLast: boolean;
  /** Whether its file holds no other plan. */
  readonly isAlone: boolean;
}

interface Refusal {
  readonly error: InputError;
  readonly kind: 'missing' | 'other-log' | 'refused';
}

/** One for each plan in the file. */
export function sourcesOf({ file, missing }: Input, place: Place, texts: TextCache): Source[] {
  if (missing) return [{ place, file, refusal: { kind: 'missing', error: missing } }];
  const { named, contents } = identify({ file, name: place.path }, texts);
  const lastJson = contents.findLast(({ kind }) => kind === 'plan-json');
  return contents.map((content, index): Source => {
    const name = contents.length > 1 ? `${place.path}#${index + 1}` : place.path;
    const source = { place: { ...place, path: name }, file };
    switch (content.kind) {
      case 'plan-json':
        return {
          ...source,
          json: {
            ...named,
            name,
            document: content.document,
            isLast: content === lastJson,
            isAlone: contents.length === 1,
          },
        };
      case 'failed-log':
        return { ...source, log: content.log };
      case 'other-log':
      case 'refused':
        return { ...source, refusal: content };
      default:
        return { ...source, saved: { ...named, kind: content.kind, place } };
    }
  });
}

function identify(file: PlanFile, texts: TextCache): { named: PlanFile; contents: Content[] } {
  try {
    const stats = statOf(file.file);
    if (stats?.isDirectory()) {
      throw new InputError(
        `${file.name} is a folder, not a plan.`,
        'Name the plan file in it, or use a glob such as `**/tfplan`.',
      );
    }
    const bytes = readFile(file);
    const named = stats?.isFile() ? file : { ...file, piped: bytes };
    return { named, contents: isZip(bytes) ? [{ kind: 'archive' }] : identifyText(texts.read(file, bytes), file.name) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { named: file, contents: [{ kind: 'refused', error }] };
  }
}

export function readJson(json: JsonFile, texts: TextCache): PlanJson {
  const text = texts.read(json);
  if (json.isLast) texts.release();
  return asPlanJson(parseDocument(text, json.document), json.name);
}

/** For a look at a file that may turn out bad: loading it is what reports that. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
