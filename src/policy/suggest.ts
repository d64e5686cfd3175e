/** `Did you mean "x"?` for the nearest name, or nothing when none is near. */
export function didYouMean(written: string, names: Iterable<string>): string | undefined {
  const typed = written.toLowerCase().slice(0, 100);
  let best: string | undefined;
  let limit = Math.max(2, Math.floor(typed.length / 4)) + 1;
  for (const name of names) {
    // People leave out the family of a rule, or give it the wrong one.
    const sameName = name.includes('/') && name.split('/')[1] === typed.split('/').at(-1);
    const isCutShort = typed.length >= 4 && name.startsWith(typed);
    const distance = sameName
      ? 1
      : isCutShort
        ? Math.min(2, name.length - typed.length)
        : editDistance(typed, name.toLowerCase());
    if (distance < limit && distance < name.length) [best, limit] = [name, distance];
  }
  return best === undefined ? undefined : `Did you mean "${best}"?`;
}

function editDistance(a: string, b: string): number {
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 0; row < a.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < b.length; column++) {
      const substitution = (previous[column] ?? 0) + (a[row] === b[column] ? 0 : 1);
      current.push(Math.min(substitution, (previous[column + 1] ?? 0) + 1, (current[column] ?? 0) + 1));
    }
    previous = current;
  }
  return previous[b.length] ?? 0;
}
