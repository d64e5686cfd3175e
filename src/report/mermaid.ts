import { inertLine } from './inert.js';
import { clip } from './phrases.js';

/** A Mermaid flowchart whose nodes are named by any text. */
export class Flowchart {
  readonly lines = ['flowchart LR'];
  private readonly ids = new Map<string, string>();

  /** Returns the node's id, and declares it the first time. */
  node(name: string): string {
    const known = this.ids.get(name);
    if (known !== undefined) return known;
    const id = `n${this.ids.size}`;
    this.ids.set(name, id);
    this.lines.push(`  ${id}[${label(name)}]`);
    return id;
  }

  arrow(from: string, text: string, to: string, solid = true): void {
    const line = `  ${this.node(from)} ${solid ? '-->' : '-.->'}|${label(text)}| ${this.node(to)}`;
    this.lines.push(line);
  }
}

/** Mermaid reads Markdown, HTML and directives even between quotes, so all but plain names become its entities. */
function label(text: string): string {
  const active = /(?<![a-z\d])_|(?<=www)\.|[^\w .[\]-]/giu;
  return `"${inertLine(clip(text, 120)).replace(active, (character) => `#${character.codePointAt(0) ?? 0};`)}"`;
}
