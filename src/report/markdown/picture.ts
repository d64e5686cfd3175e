import type { JudgedFinding } from '../../finding/finding.js';
import { Flowchart } from '../mermaid.js';
import { codeBlock } from './escape.js';

const MOST_EDGES = 8;

/** A broken relation in Mermaid: the instance that nothing points to, beside where the references go instead. */
export function relationPicture({ address, edges = [] }: JudgedFinding): string {
  const chart = new Flowchart();
  for (const { from, attribute, to } of edges.slice(0, MOST_EDGES)) chart.arrow(from, attribute, to);
  const subject = chart.node(address);
  const gap = [
    `  missing(["missing"]) -.-> ${subject}`,
    '  classDef broken stroke:#d1242f,stroke-width:2px,stroke-dasharray:4',
    `  class missing,${subject} broken`,
  ];
  return codeBlock('mermaid', [...chart.lines, ...gap].join('\n'));
}
