import { withoutKeys } from '../../base/address.js';
import type { Span } from '../../base/span.js';
import type { Trace } from '../../trace/model.js';

/** The `import` block whose `to` names this instance's block, whatever expressions its keys are. */
export function importBlockOf({ files }: Trace, address: string): Span | undefined {
  for (const [file, { text, syntax }] of files) {
    for (const { type, range, body } of syntax.body.blocks) {
      const to = type === 'import' ? body.attributes.find(({ name }) => name === 'to')?.value.range : undefined;
      const target = to && text.slice(to.start, to.end).replace(/\[.*?\]/g, '');
      if (target === withoutKeys(address)) return { file, line: range.line };
    }
  }
  return undefined;
}
