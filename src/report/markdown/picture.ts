import type { JudgedFinding } from '../../policy/verdict.js';
import { inertLine } from '../inert.js';
import { clip } from '../phrases.js';
import { codeBlock } from './escape.js';

const MOST_EDGES = 8;

/** A broken relation in Mermaid: the instance that nothing points to, beside where the references go instead. */
export function relationPicture({ address, edges = [] }: JudgedFinding): string {
  const ids = new Map<string, string>();
  const lines = ['flowchart LR'];
  const node = (name: string): string => {
    const known = ids.get(name);
    if (known !== undefined) return known;
    const id = `n${ids.size}`;
    ids.set(name, id);
    lines.push(`  ${id}[${label(name)}]`);
    return id;
  };

  for (const { from, attribute, to } of edges.slice(0, MOST_EDGES)) {
    const arrow = `  ${node(from)} -->|${label(attribute)}| ${node(to)}`;
    lines.push(arrow);
  }
  const subject = node(address);
  lines.push(
    `  missing(["missing"]) -.-> ${subject}`,
    '  classDef broken stroke:#d1242f,stroke-width:2px,stroke-dasharray:4',
    `  class missing,${subject} broken`,
  );
  return codeBlock('mermaid', lines.join('\n'));
}

/** Mermaid reads Markdown, HTML and directives even between quotes, so all but plain names become its entities. */
function label(text: string): string {
  const active = /(?<![a-z\d])_|(?<=www)\.|[^\w .[\]-]/giu;
  return `"${inertLine(clip(text, 120)).replace(active, (character) => `#${character.codePointAt(0) ?? 0};`)}"`;
}
