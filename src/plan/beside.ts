import fs from 'node:fs';
import path from 'node:path';
import type { PlanJson } from './json-format.js';
import type { Plan } from './model.js';
import { archiveIn, stemOf } from './pairing.js';
import { namesIn, statOf } from './paths.js';
import { isSurelySamePlan } from './saved/same-plan.js';
import { isZip } from './saved/zip.js';
import { unlessRefused, type JsonFile } from './sources.js';

/** For JSON that was named alone: the saved plan in its folder that it was written from, else one that it seems to stand for. */
export function savedPlanBeside({ file, piped }: JsonFile, json: PlanJson, named: ReadonlySet<string>): Plan['beside'] {
  const folder = path.dirname(file);
  const saved = piped ? [] : namesIn(folder).filter((name) => startsAsZip(path.join(folder, name)));
  let other: string | undefined;
  for (const name of saved) {
    const candidate = path.join(folder, name);
    const isNamesake = stemOf(candidate) === stemOf(file);
    // In a folder of many plans, the others belong to other files.
    if (!isNamesake && name !== 'tfplan' && saved.length > 1 && statOf(`${stemOf(candidate)}.json`)) continue;
    const archive = archiveIn({ file: candidate, name });
    if (!archive) continue;
    if (unlessRefused(() => isSurelySamePlan(archive.record, json)))
      return { name, sourceIfSame: unlessRefused(() => archive.contents().modules) ?? new Map() };
    const isNewer = (archive.record.timestamp ?? '') >= (json.timestamp ?? '');
    const hasOwnJson = [candidate, stemOf(candidate)].some((stem) => statOf(`${stem}.json`));
    // One that is named itself is checked.
    if (!named.has(candidate) && (isNamesake || (!hasOwnJson && (isNewer || name === 'tfplan')))) other ??= name;
  }
  return other === undefined ? undefined : { name: other, sourceIfSame: undefined };
}

function startsAsZip(file: string): boolean {
  if (/\.(tf|zip|jar)$/.test(file) || !statOf(file)?.isFile()) return false;
  const start = Buffer.alloc(4);
  try {
    const descriptor = fs.openSync(file, 'r');
    fs.readSync(descriptor, start);
    fs.closeSync(descriptor);
  } catch {
    return false;
  }
  return isZip(start);
}
