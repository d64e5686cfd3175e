import path from 'node:path';
import { lazy } from '../../base/collections.js';
import { readFile, type TextCache } from '../files.js';
import type { Input } from '../inputs.js';
import type { Checkout } from '../model.js';
import { namesIn, statOf } from '../paths.js';
import type { Place } from '../place.js';
import { openArchive } from '../saved/archive.js';
import type { PlanRecord } from '../saved/record.js';
import { isSurelySamePlan } from '../saved/same-plan.js';
import { readJson, unlessRefused, type Source } from '../sources.js';
import { indexOf } from './repository-index.js';
import { unitEndingLike, workingCopyOf } from './units.js';

interface Surroundings {
  readonly checkout: Checkout;
  readonly workingDirectory: string;
  readonly texts: TextCache;
  readonly place: (input: Input) => Place;
}

/**
 * `run --all` writes every unit's output to one file, in whatever order the units finish. A log's lines name their
 * unit. A JSON document does not, so it is matched with the saved plans that are still in the units' caches.
 */
export function placeByUnit(sources: readonly Source[], around: Surroundings): Source[] {
  const { checkout, workingDirectory, texts } = around;
  const unclaimed = lazy(() => cachedPlans(checkout));

  function withSavedPlan(source: Source): Source {
    const { json: file } = source;
    const json = file && unclaimed().size > 0 ? unlessRefused(() => readJson(file, texts)) : undefined;
    if (!json) return source;
    for (const [saved, timestamp] of unclaimed()) {
      const record = timestamp === json.timestamp ? recordOf(saved) : undefined;
      if (!record || !isSurelySamePlan(record, json)) continue;
      unclaimed().delete(saved);
      const place = around.place({ file: saved, folder: path.dirname(saved) });
      return { ...source, place, saved: { kind: 'archive', file: saved, name: place.path, place } };
    }
    return source;
  }

  return sources.map((source) => {
    if (source.json) return withSavedPlan(source);
    const named = source.log?.unit;
    const unit =
      named && unitEndingLike(path.resolve('/', named), [path.dirname(source.file), workingDirectory], checkout);
    return unit
      ? { ...source, place: around.place({ file: path.join(unit, path.basename(source.file)), folder: unit }) }
      : source;
  });
}

/** Each with its timestamp. */
function cachedPlans(checkout: Checkout): Map<string, string | undefined> {
  const plans = new Map<string, string | undefined>();
  for (const unit of indexOf(checkout).units) {
    const folder = workingCopyOf(unit, checkout) ?? unit;
    for (const name of namesIn(folder).filter(
      (candidate) => /plan|\.(out|bin|binary)$/i.test(candidate) && !/\.(json|tf)$/.test(candidate),
    )) {
      const file = path.join(folder, name);
      const record = statOf(file)?.isFile() ? recordOf(file) : undefined;
      if (record) plans.set(file, record.timestamp);
    }
  }
  return plans;
}

function recordOf(file: string): PlanRecord | undefined {
  return unlessRefused(() => openArchive(readFile({ file, name: file }), file).record);
}
