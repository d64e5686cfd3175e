import fs from 'node:fs';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { isJsonObject } from '../../src/base/json.js';
import { tracePlan } from '../../src/trace/trace.js';

/** Only what a mask flags. Plan JSON pads it out to the value's shape. */
function flagged(mask) {
  if (!isJsonObject(mask) && !Array.isArray(mask)) return mask || undefined;
  const entries = Object.entries(mask).flatMap(([key, inner]) => (flagged(inner) ? [[key, flagged(inner)]] : []));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function withPlainMasks(change) {
  const masks = ['afterUnknown', 'beforeSensitive', 'afterSensitive'].map((name) => [name, flagged(change[name])]);
  return { ...change, ...Object.fromEntries(masks) };
}

/** What the rules see of a plan, in a form on which both readers must agree. */
export function contentSeen(loaded) {
  const { engine, complete, failure, resources, invocations, outputs, variables, drift } = tracePlan(loaded).plan;
  const byAddress = (items) => items.toSorted((a, b) => (a.address < b.address ? -1 : 1));
  const content = {
    ...{ engine, complete, failure, drift: byAddress(drift) },
    resources: byAddress(resources).map(withPlainMasks),
    invocations: byAddress(invocations).map(withPlainMasks),
    outputs: Object.fromEntries([...outputs].map(([name, change]) => [name, withPlainMasks(change)])),
    variables: Object.fromEntries(variables),
  };
  return JSON.parse(JSON.stringify(content));
}

/** A saved plan with its entries, as buffers by name, changed in place by `edit`. */
export function editedArchive(bytes, edit) {
  const entries = Object.entries(unzipSync(bytes)).map(([name, content]) => [name, Buffer.from(content)]);
  const archive = Object.fromEntries(entries);
  edit(archive);
  return zipSync(archive, { level: 0 });
}

/** Within the record, the new text must be as long as the old. */
export function replaced(bytes, old, text) {
  return Buffer.from(bytes.toString('latin1').replaceAll(old, text), 'latin1');
}

/** Makes every provider of a saved plan one that no table covers. */
export function disownProviders(file) {
  const edit = (archive) => {
    for (const name of ['tfplan', 'tfstate']) archive[name] = replaced(archive[name], '/hashicorp/', '/elsewhere/');
  };
  fs.writeFileSync(file, editedArchive(fs.readFileSync(file), edit));
}

/** The saved plans under a folder, from there. */
export function savedPlansIn(folder) {
  return fs.readdirSync(folder, { recursive: true }).filter((name) => path.basename(name) === 'tfplan');
}
