/**
 * Where a report's `changes` depart from the `causes` of a case. A change that is listed as `inexact` may fall short of
 * its true causes, but like any other it must not mislead: blame an innocent line, or clear a guilty pull request.
 */
export function causeFaults({ causes: truths, edits, inexact = [] }, changes) {
  const drifted = Object.values(truths).some(({ outside }) => outside === 'drift');
  const editAt = ({ file, side, line }) =>
    edits.find((edit) => edit.file === file && edit.side === side && edit.from <= line && line <= edit.to)?.name ??
    `${file}:${line}`;

  return Object.entries(truths).flatMap(([address, truth]) => {
    const causes = changes.find((change) => change.address === address)?.causes ?? [];
    const has = (kind) => causes.some((cause) => cause.kind === kind);
    const blamed = [...new Set(causes.filter(({ kind }) => kind === 'edit').map(editAt))];
    const innocent = blamed.filter((name) => !truth.edits.includes(name) && !truth.maybe.includes(name));
    const missed = truth.edits.filter((name) => !blamed.includes(name));
    const outside = has('drift') || has('base');
    // An edit can hide a change from outside to the same object, so only the edit is asked for.
    const byEdit = truth.edits.length > 0 || !truth.outside;
    const blamesNothing = byEdit && blamed.length === 0;

    const misleading = [
      innocent.length > 0 && `blames ${innocent}`,
      blamesNothing && outside && !has('unknown') && 'clears the pull request',
    ];
    const short = [
      (missed.length > 0 || blamesNothing) && `does not blame ${missed.length > 0 ? missed : truth.maybe}`,
      outside && !truth.outside && 'the base plans no such change',
      has('drift') && !drifted && 'nothing was changed outside Terraform',
      !byEdit && !(truth.outside === 'drift' ? has('drift') : outside) && `is not put down to ${truth.outside}`,
    ];
    const fault = [...misleading, ...(inexact.includes(address) ? [] : short)].find(Boolean);
    return fault ? `${address}: ${fault}` : [];
  });
}
