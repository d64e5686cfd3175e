import type { Location } from '../../../base/location.js';
import type { Trace } from '../../../trace/model.js';

const STEP = /\.?[^.[]+\.[^.[]+|\[(?:\d+|"(?:[^"\\]|\\.)*")\]/gs;

/** The address of a module or managed resource in pieces that add up to it: `module.a`, `[0]`, `.aws_vpc.b`. */
export function stepsOf(address: string): string[] {
  return address.match(STEP) ?? [];
}

export function isKey(step: string | undefined): boolean {
  return step?.startsWith('[') ?? false;
}

export function isModuleStep(step: string | undefined): boolean {
  return /^\.?module\./.test(step ?? '');
}

/** The block, or the nearest module call around it that is in the repository. */
export function locateBlock(trace: Trace, address: string): Location | undefined {
  return trace.declarationsOf(address).find(({ location }) => location)?.location;
}

export function movedBlock(from: string, to: string): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}
