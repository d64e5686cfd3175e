import type { NextStack } from '../../analysis/stacks/next.js';
import type { JudgedFinding } from '../../finding/finding.js';
import { Flowchart } from '../mermaid.js';
import { codeBlock } from './escape.js';

const MOST_EDGES = 8;
const MOST_READS = 20;
const BROKEN = '  classDef broken stroke:#d1242f,stroke-width:2px,stroke-dasharray:4';

/** A broken relation in Mermaid: the instance that nothing points to, beside where the references go instead. */
export function relationPicture({ address, edges = [] }: JudgedFinding): string {
  const chart = new Flowchart();
  for (const { from, attribute, to } of edges.slice(0, MOST_EDGES)) chart.arrow(from, attribute, to);
  const subject = chart.node(address);
  const gap = [`  missing(["missing"]) -.-> ${subject}`, BROKEN, `  class missing,${subject} broken`];
  return codeBlock('mermaid', [...chart.lines, ...gap].join('\n'));
}

/** Which stack reads which. Undefined where a list says it better: for one link, and for very many. */
export function stacksPicture(next: readonly NextStack[]): string | undefined {
  const links = next.flatMap(({ stack, reads }) => reads.map((read) => ({ ...read, reader: stack })));
  if (links.length < 2 || links.length > MOST_READS) return undefined;
  const chart = new Flowchart();
  for (const { stack, outputs, reader } of links) {
    chart.arrow(stack, outputs.length === 1 ? outputs.join() : `${outputs.length} outputs`, reader);
  }
  const broken = next.filter((one) => one.broken).map(({ stack }) => chart.node(stack));
  const marks = broken.length > 0 ? [BROKEN, `  class ${broken.join()} broken`] : [];
  return codeBlock('mermaid', [...chart.lines, ...marks].join('\n'));
}
