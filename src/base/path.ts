/** Steps into a value: attribute names, map keys and list indexes. */
export type Path = readonly (string | number)[];

/** As in HCL: `vpc_config[0].subnet_ids`, `tags["cost centre"]`. */
export function formatPath(path: Path): string {
  let text = '';
  for (const step of path) {
    if (typeof step === 'string' && /^[A-Za-z_][\w-]*$/.test(step)) text += text === '' ? step : `.${step}`;
    else text += `[${JSON.stringify(step)}]`;
  }
  return text;
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => String(step) === String(path[index]));
}

/** The steps of a path as tables and users write it: `vpc_config.subnet_ids`, `rule[0].port`, `tags["Name"]`. */
export function parsePath(text: string): string[] {
  return text.match(/[^.[\]"]+/g) ?? [];
}

/** The attribute that a written path starts with. */
export function rootOf(text: string): string {
  return /^[^.[]*/.exec(text)?.[0] ?? '';
}

/** How one kind of tree is stepped through. */
export interface Tree<Node> {
  /** Undefined for anything but a list. */
  items(node: Node): readonly Node[] | undefined;
  entries(node: Node, name: string): readonly Node[];
}

/** Everything at a written path. Where it leaves out a list's index, it means every item. */
export function walk<Node>(tree: Tree<Node>, start: Node, steps: readonly string[]): Node[] {
  const into = (node: Node, step: string): readonly Node[] => {
    const items = tree.items(node);
    if (!items) return tree.entries(node, step);
    return /^\d+$/.test(step) ? items.slice(+step, +step + 1) : items.flatMap((item) => into(item, step));
  };
  return steps.reduce((nodes, step) => nodes.flatMap((node) => into(node, step)), [start]);
}

/** Whether a path leads to something that `walk` finds for these steps, or beneath it. */
export function liesUnder(path: Path, steps: readonly string[]): boolean {
  let matched = 0;
  for (const step of path) {
    if (matched === steps.length) break;
    if (String(step) === steps[matched]) matched++;
    else if (typeof step !== 'number' || /^\d+$/.test(steps[matched] ?? '')) return false;
  }
  return matched === steps.length;
}
