import { InputError } from './base/errors.js';
import { findPlans, type PlanRequest } from './plan/load.js';
import { inertJson } from './report/inert.js';
import { Flowchart } from './report/mermaid.js';
import { measureCoverage } from './trace/coverage.js';
import { edgesFrom, type Edge } from './trace/edges.js';
import { enrichedPlan } from './trace/enriched-plan.js';
import { knownSecrets } from './trace/secrets/known.js';
import { createRedactor, redactKeys } from './trace/secrets/redactor.js';
import { tracePlan } from './trace/trace.js';

export type GraphFormat = 'json' | 'mermaid' | 'plan';

/** Which instance each attribute of one plan points to. */
export async function graph(request: PlanRequest, format: GraphFormat): Promise<string> {
  const handles = await findPlans(request);
  const [handle] = handles;
  if (!handle || handles.length > 1) {
    throw new InputError(`A graph is of one plan, but ${handles.length} were found.`, 'Name a single plan.');
  }
  const plan = await handle.load();
  if (plan.failure) {
    throw new InputError(
      `${plan.path} is a plan that failed, so its graph would be incomplete.`,
      'Run "tftether check" on it to see why.',
    );
  }
  if (plan.direct && format === 'plan') {
    throw new InputError(
      `${plan.path} was read directly, which does not give all of plan JSON.`,
      'For --format plan, use `--read show` or name the plan JSON.',
    );
  }
  const trace = tracePlan(plan);
  const redact = createRedactor(knownSecrets(trace));
  const edgesOf = (address: string): Edge[] => {
    const instance = trace.instance(address);
    return (instance ? edgesFrom(instance) : []).map((edge) => ({
      from: redactKeys(edge.from, redact),
      attribute: redactPath(edge.attribute, redact),
      to: redactKeys(edge.to, redact),
      toAttribute: redactPath(edge.toAttribute, redact),
      certain: edge.certain,
    }));
  };
  if (format === 'plan') return `${inertJson(enrichedPlan(trace, edgesOf, redact))}\n`;

  const edges = trace.instances.flatMap(({ address }) => edgesOf(address));
  if (format === 'json')
    return `${inertJson({ schemaVersion: 1, source: trace.source, coverage: measureCoverage(trace), edges })}\n`;
  const chart = new Flowchart();
  for (const { from, attribute, to, certain } of edges) chart.arrow(from, attribute, to, certain);
  return `${chart.lines.join('\n')}\n`;
}

/** The first step is an attribute's name; any later one may be a map key made of a secret. */
function redactPath(path: string, redact: (text: string) => string): string {
  return path.replace(/[.[].*/s, redact);
}
