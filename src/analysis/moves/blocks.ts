import type { Span } from '../../base/span.js';
import type { Trace } from '../../trace/model.js';

/** The block, or the nearest module call around it that is in the repository. */
export function locateBlock(trace: Trace, address: string): Span | undefined {
  return trace.declarationsOf(address).find(({ location }) => location)?.location;
}
