/** Computes a result once for each owner and key, and lets it go with the owner. */
export function remembered<Owner extends object, Result>(
  store: WeakMap<Owner, Map<string, Result>>,
  owner: Owner,
  key: string,
  compute: () => Result,
): Result {
  let results = store.get(owner);
  if (!results) store.set(owner, (results = new Map<string, Result>()));
  if (!results.has(key)) results.set(key, compute());
  return results.get(key) as Result;
}
