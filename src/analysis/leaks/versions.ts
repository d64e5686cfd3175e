interface Version {
  /** As many as were written, since `~>` depends on that. */
  readonly numbers: readonly number[];
  readonly isPrerelease: boolean;
}

const VERSION = /^v?(\d+(?:\.\d+)*)(-?[a-z][\w.~-]*|-\d[\w.~-]*)?(?:\+[\w.~-]+)?$/i;
const CONDITION = /^(>=|<=|!=|~>|[=<>]|)(.*)$/s;

/** Whether a `required_version` admits a release. Undefined for a constraint that Terraform would refuse. */
export function admits(constraint: string, release: string): boolean | undefined {
  const version = parseVersion(release);
  const verdicts = constraint.split(',').map((condition) => {
    const [, operator = '', written = ''] = CONDITION.exec(condition.trim()) ?? [];
    const bound = parseVersion(written.trim());
    return version && bound && holds(version, operator, bound);
  });
  return verdicts.includes(undefined) ? undefined : verdicts.every(Boolean);
}

function parseVersion(text: string): Version | undefined {
  const [, numbers, prerelease] = VERSION.exec(text) ?? [];
  return numbers === undefined
    ? undefined
    : { numbers: Array.from(numbers.matchAll(/\d+/g), Number), isPrerelease: Boolean(prerelease) };
}

function holds(version: Version, operator: string, bound: Version): boolean {
  const order = compare(version, bound);
  switch (operator) {
    case '!=':
      return order !== 0;
    case '>':
      return order > 0;
    case '>=':
      return order >= 0;
    case '<':
      return order < 0;
    case '<=':
      return order <= 0;
    case '~>':
      if (bound.isPrerelease !== version.isPrerelease) return false;
      // Only the last number that is written may grow.
      return order >= 0 && bound.numbers.slice(0, -1).every((number, at) => number === version.numbers[at]);
    default:
      return order === 0;
  }
}

function compare(a: Version, b: Version): number {
  for (let at = 0; at < Math.max(a.numbers.length, b.numbers.length); at++) {
    const difference = (a.numbers[at] ?? 0) - (b.numbers[at] ?? 0);
    if (difference !== 0) return difference;
  }
  return Number(b.isPrerelease) - Number(a.isPrerelease);
}
