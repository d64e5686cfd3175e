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

type Store<Key, Item> = Pick<Map<Key, Item>, 'get'> & { set(key: Key, item: Item): unknown };

/** `getOrInsertComputed`, which Node 20 lacks. */
export function kept<Key, Item>(store: Store<Key, Item>, key: Key, compute: (key: Key) => Item): Item {
  let item = store.get(key);
  if (item === undefined) store.set(key, (item = compute(key)));
  return item;
}

/** Computes once for each object, and holds the result no longer than the object lives. */
export function once<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => kept(results, key, compute);
}

/** Computes a result once for each owner and key, and lets it go with the owner. */
export function remembered<Owner extends object, Result>(
  store: WeakMap<Owner, Map<string, Result>>,
  owner: Owner,
  key: string,
  compute: () => Result,
): Result {
  const results = kept(store, owner, () => new Map<string, Result>());
  return kept(results, key, compute);
}
