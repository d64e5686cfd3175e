import { openCheckout } from '../../src/plan/checkout.js';
import { findPlans } from '../../src/plan/load.js';
import { DEFAULT_TABLES } from '../../src/providers/tables.js';
import { tracePlan } from '../../src/trace/trace.js';
import { planInputs } from './cases.js';

/** Give it a scratch folder, such as one from `copyCase`, so that files are named from that folder. */
export async function traceOf(folder) {
  const [handle] = await findPlans({ ...planInputs(folder), workingDirectory: folder, checkout: openCheckout(folder) });
  return tracePlan(await handle.load());
}

/** The findings of one rule or several, each with its `rule`. Notes are pushed onto `notes`. */
export async function findingsOf(rules, folder, { tables = {}, notes = [] } = {}) {
  const trace = await traceOf(folder);
  const context = { trace, tables: { ...DEFAULT_TABLES, ...tables }, note: (text) => notes.push(text) };
  const findings = [];
  for (const rule of [rules].flat()) {
    for (const finding of await rule.check(context)) findings.push({ rule: rule.id, ...finding });
  }
  return findings;
}
