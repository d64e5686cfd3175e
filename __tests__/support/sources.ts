import fs from 'node:fs';
import path from 'node:path';
import { edgesFrom } from '../../src/trace/edges.js';
import { copyCase, scratch } from './paths.js';

/** A recorded case without its saved plan, so that the source comes from the checkout. `edits` maps files to changes. */
export function checkoutOf(name, edits = {}) {
  const folder = copyCase(name);
  fs.rmSync(path.join(folder, 'tfplan'), { force: true });
  editFiles(folder, edits);
  return folder;
}

export function editFiles(folder, edits) {
  for (const [file, edit] of Object.entries(edits)) {
    const text = fs.readFileSync(path.join(folder, file), 'utf8');
    const edited = edit(text);
    if (edited === text) throw new Error(`The edit changed nothing in ${file}.`);
    fs.writeFileSync(path.join(folder, file), edited);
  }
}

export function planJsonOf(name) {
  return scratch({ 'plan.json': fs.readFileSync(path.join(copyCase(name), 'plan.json')) });
}

/** Each edge as `from.attribute -> to`, sorted. */
export function edgeLines(trace, { certain = true } = {}) {
  const edges = trace.instances.flatMap(edgesFrom).filter((edge) => edge.certain === certain);
  return [...new Set(edges.map(({ from, attribute, to }) => `${from}.${attribute.split(/[.[]/)[0]} -> ${to}`))].sort();
}

/** The same for the data sources that a value only passes through. */
export function carrierLines(trace) {
  return trace.instances
    .flatMap((instance) => instance.references())
    .filter(({ certain, carrier, to }) => certain && carrier && to.resource.mode === 'data')
    .map(({ from, path: [attribute], to }) => `${from.address}.${attribute} -> ${to.address}`);
}
