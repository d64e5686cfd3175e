import path from 'node:path';
import { groupBy } from '../base/collections.js';
import { readFile, type PlanFile, type TextCache } from './files.js';
import type { PlanJson } from './json-format.js';
import { statOf } from './paths.js';
import { openArchive, type Archive } from './saved/archive.js';
import { isSurelySamePlan } from './saved/same-plan.js';
import { readJson, sourcesOf, unlessRefused, type JsonFile, type SavedFile, type Source } from './sources.js';

/** Makes one plan of the files that belong together: a saved plan, its JSON and its log. */
export function pairSources(sources: readonly Source[], texts: TextCache): Source[] {
  const joined = new Map(sources.map((source) => [source, source]));
  for (const group of groupBy(sources, (source) => source.place.rootDirectory).values()) {
    const join = (plan: Source, other: Source, parts: Partial<Source>): void => {
      joined.set(plan, { ...plan, ...joined.get(plan), ...parts });
      joined.delete(other);
    };

    const archives = group.filter(({ saved, json }) => saved?.kind === 'archive' && !json);
    for (const source of group) {
      const plan = source.json && !source.saved ? partner(source, archives) : undefined;
      if (plan?.saved && source.json && belongTogether(plan.saved, source.json, texts))
        join(plan, source, { json: source.json });
    }

    for (const source of group) {
      if (source.log) {
        const plan = partner(source, group, (other) => joined.has(other) && mayHaveFailed(other, texts));
        if (plan && !joined.get(plan)?.log) join(plan, source, { log: source.log });
        else joined.set(source, { ...source, partial: partialPlanBeside(source, texts) });
      } else if (source.refusal?.kind === 'other-log') {
        if (group.some((other) => other.saved ?? other.json)) joined.delete(source);
      } else if (source.refusal?.kind === 'missing') {
        // A plan that fails early saves no file, and its log says why.
        const folder = path.dirname(source.file);
        if (group.some((other) => other.log && path.dirname(other.file) === folder)) joined.delete(source);
      }
    }
  }
  return [...joined.values()];
}

/** Of the plans of one root module, the one with the source's name but for the extension, else the only one. */
function partner(
  source: Source,
  group: readonly Source[],
  fits: (other: Source) => boolean = () => true,
): Source | undefined {
  const namesake = group.find((other) => other !== source && stemOf(other.file) === stemOf(source.file) && fits(other));
  if (namesake) return namesake;
  const others = group.filter((other) => other !== source && fits(other));
  return others.length === 1 ? others[0] : undefined;
}

export function stemOf(file: string): string {
  return file.replace(/(\.[a-z]+){1,2}$/i, '');
}

function archiveOf(saved: SavedFile | undefined): Archive | undefined {
  return saved?.kind === 'archive' ? archiveIn(saved) : undefined;
}

export function archiveIn(file: PlanFile): Archive | undefined {
  return unlessRefused(() => openArchive(readFile(file), file.name));
}

function belongTogether(saved: SavedFile, json: JsonFile, texts: TextCache): boolean {
  const archive = archiveOf(saved);
  return archive !== undefined && jsonIfSame(archive, json, texts) !== undefined;
}

function jsonIfSame({ record }: Archive, file: JsonFile, texts: TextCache): PlanJson | undefined {
  const json = unlessRefused(() => readJson(file, texts));
  return json && isSurelySamePlan(record, json) ? json : undefined;
}

/** `X.json` beside the saved plan `X`, if it is the same plan. */
export function jsonBeside(saved: SavedFile, archive: Archive, texts: TextCache): PlanJson | undefined {
  if (!hasJsonBeside(saved)) return undefined;
  const [beside, extra] = sourcesOf({ file: `${saved.file}.json`, folder: undefined }, saved.place, texts);
  return beside?.json && !extra ? jsonIfSame(archive, beside.json, texts) : undefined;
}

export function hasJsonBeside(saved: SavedFile): boolean {
  return statOf(`${saved.file}.json`)?.isFile() === true;
}

function mayHaveFailed({ saved, json: file }: Source, texts: TextCache): boolean {
  if (saved) return archiveOf(saved)?.record.errored === true;
  const json = file && unlessRefused(() => readJson(file, texts));
  // The JSON of a partial plan of 1.4 and 1.5 looks like a success.
  return json?.errored ?? /^1\.[45]\./.test(json?.terraform_version ?? '');
}

/** `tfplan`, or `X` or `X.tfplan` beside `X.log`, if it is a plan that errored. */
function partialPlanBeside({ file, place }: Source, texts: TextCache): SavedFile | undefined {
  const stem = file.replace(/\.\w+$/, '');
  return [stem, `${stem}.tfplan`, path.join(path.dirname(file), 'tfplan')]
    .filter((candidate) => candidate !== file && statOf(candidate)?.isFile())
    .map((candidate) => sourcesOf({ file: candidate, folder: undefined }, place, texts)[0]?.saved)
    .find((saved) => archiveOf(saved)?.record.errored);
}
