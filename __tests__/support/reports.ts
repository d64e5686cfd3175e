import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { decide } from '../../src/policy/gate.js';

export function aFinding(fields = {}) {
  return {
    rule: 'binding/unmanaged-dropped',
    severity: 'error',
    status: 'new',
    plan: 'tfplan',
    address: 'cloudflare_worker_script.edge',
    message: 'This apply deletes the variable CRAWLER_ALLOWLIST, which was set outside Terraform.',
    help: 'Declare it in a plain_text_binding block.',
    fingerprint: '3f9a1c27d0b4',
    file: 'workers/main.tf',
    line: 14,
    ...fields,
  };
}

export function aChange(action, address, fields = {}) {
  return { plan: 'tfplan', address, action, attributes: [], forcedBy: [], ...fields };
}

export function anEdit(file, line, ...via) {
  return { kind: 'edit', file, line, side: 'head', via };
}

export function aPlan(fields = {}) {
  return { path: 'tfplan', source: 'saved-plan', changes: { add: 1, change: 2, replace: 0, destroy: 0 }, ...fields };
}

export function aReport(
  findings,
  { plans = [aPlan()], mode = 'pull-request', failOn = 'error', notes = [], ...rest } = {},
) {
  const decision = decide(findings, { mode, failOn, allEvaluated: plans.every((plan) => !plan.error) });
  return { schemaVersion: 1, ...decision, mode, failOn, plans, changes: [], notes, configFiles: [], ...rest };
}

/** GitHub's dialect, with raw HTML let through. */
export function toHtml(markdown) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}
