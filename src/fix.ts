import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from './base/errors.js';
import { applyFixes, type Applied } from './finding/edits/apply.js';
import type { JudgedFinding } from './finding/finding.js';
import type { Checkout } from './plan/model.js';
import { realPath } from './plan/paths.js';

const BYTE_ORDER_MARK = '\uFEFF';

/** What the findings' edits make of the checkout's files. Texts keep their byte order marks. */
export function planFixes(findings: readonly JudgedFinding[], checkout: Checkout): Applied<JudgedFinding> {
  const marks = new Map<string, string>();
  const { texts, obstacles } = applyFixes(findings, (file) => {
    const absolute = path.join(checkout.root, file);
    // A link may lead out of the repository, or into a downloaded module.
    const bytes = checkout.repositoryPath(absolute) === undefined ? undefined : checkout.readBytes(absolute);
    const text = bytes && Buffer.from(bytes).toString();
    marks.set(file, text?.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '');
    return text?.slice(marks.get(file)?.length);
  });
  const marked = [...texts].map(([file, { before, after }]) => {
    const mark = marks.get(file) ?? '';
    return [file, { before: mark + before, after: mark + after }] as const;
  });
  return { texts: new Map(marked), obstacles };
}

/** Writes every file beside its original before any takes its place, so that a failed write edits nothing. */
export function writeFixes(texts: Applied<unknown>['texts'], { root }: Checkout): void {
  const writes = [...texts].map(([file, { after }]) => {
    const target = realPath(path.join(root, file));
    return { file, after, target, draft: path.join(path.dirname(target), `.tftether-${randomUUID()}`) };
  });
  const forEach = (step: (write: (typeof writes)[number]) => void): void => {
    for (const write of writes) {
      try {
        step(write);
      } catch (error) {
        for (const { draft } of writes) fs.rmSync(draft, { force: true });
        const problem = `Cannot write ${write.file} (${(error as NodeJS.ErrnoException).code ?? 'no reason given'}).`;
        throw new InputError(problem, 'Check its permissions and the free space, or use --diff.');
      }
    }
  };
  forEach(({ target, draft, after }) => {
    fs.accessSync(target, fs.constants.W_OK);
    fs.writeFileSync(draft, after, { flag: 'wx', mode: 0o600 });
    fs.chmodSync(draft, fs.statSync(target).mode);
  });
  forEach(({ target, draft }) => {
    fs.renameSync(draft, target);
  });
}
