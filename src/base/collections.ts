export function appendTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) appendTo(groups, keyOf(item), item);
  return groups;
}

/** Computes on the first call and remembers. */
export function lazy<Result>(compute: () => Result): () => Result {
  let cell: { result: Result } | undefined;
  return () => (cell ??= { result: compute() }).result;
}

/** Computes once for each object, and holds the result no longer than the object lives. */
export function once<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, { result: Result }>();
  return (key) => {
    let cell = results.get(key);
    if (!cell) results.set(key, (cell = { result: compute(key) }));
    return cell.result;
  };
}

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
