import { lazy } from '../../base/collections.js';
import { hexDigest } from '../../base/hash.js';
import { valueAt, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { isCredentialName } from '../../providers/credentials.js';
import { isArn, isHarmlessName, isIdentifier, lastName } from '../../providers/secrets.js';
import type { Trace } from '../../trace/model.js';
import { isCommonplace } from '../../trace/secrets/by-value.js';
import { holdingsOf } from '../../trace/secrets/holdings.js';
import { forEachMarked, leavesOf } from '../../trace/secrets/leaves.js';
import { searchable } from '../../trace/secrets/spellings.js';
import { deepTrail } from '../../trace/values/derive.js';
import type { Origin } from '../../trace/values/trail.js';
import type { Value } from '../../trace/values/value.js';

/** A marked value, and the unmarked one that takes its place. */
interface Replacement {
  readonly path: Path;
  readonly before: Json | undefined;
  readonly after: Json | undefined;
  readonly traced: Value | undefined;
}

export type IsRotation = (replacement: Replacement) => boolean;

/** Tells the next secret from what is left when a secret is taken out: a pointer, a digest, the rest of a document. */
export function recogniseRotations(trace: Trace): IsRotation {
  const variables = lazy(() => plainVariables(trace));
  return ({ path, before, after, traced }) => {
    const { secrets = [], origins = [] } = traced ? deepTrail(traced) : {};
    if (secrets.length > 0) return true;
    const isSingle = typeof before !== 'object';
    if (isSingle && origins.some(({ whole, certain }) => whole && certain)) return !origins.some(isPointer);

    const old = leavesOf(before).join('\n');
    const hasGoneElsewhere = (holdingsOf(trace).recognise?.(old).length ?? 0) > 0;
    let isRotated = false;
    forEachMarked(after, true, (leaf, below) => {
      const text = String(leaf);
      const replaced = valueAt(before, below) ?? null;
      if (replaced === null || old.includes(text) || isArn(text) || /^\s*[[{]/.test(text)) return;
      isRotated ||=
        !isDigestOf(text, replaced) &&
        (isCredentialName(lastName([...path, ...below])) ||
          variables().some((value) => text.includes(value) && !old.includes(value)) ||
          (isSingle && !hasGoneElsewhere && isToken(text)));
    });
    return isRotated;
  };
}

/** The values of the root variables that are not sensitive. */
function plainVariables(trace: Trace): string[] {
  const sensitive = new Set(trace.secretSources().map(({ name }) => name));
  return [...trace.plan.variables]
    .filter(([name]) => !sensitive.has(`var.${name}`))
    .flatMap(([, value]) => leavesOf(value).flatMap((leaf) => searchable(leaf) ?? []));
}

function isPointer({ resource, path }: Origin): boolean {
  return isIdentifier(resource, path) || isHarmlessName(lastName(path));
}

/** Also a digest that is cut short. */
function isDigestOf(text: string, value: Json): boolean {
  return (
    typeof value === 'string' &&
    ['md5', 'sha1', 'sha256', 'sha512'].some((algorithm) => {
      const digest = hexDigest(algorithm, value);
      return digest.startsWith(text) || Buffer.from(digest, 'hex').toString('base64').startsWith(text);
    })
  );
}

/** No word, sentence, path or URL. */
function isToken(text: string): boolean {
  return searchable(text) !== undefined && !isCommonplace(text) && !/\s|^\/|:\/\//.test(text);
}
