import { endOfKey } from '../../base/address.js';

interface Node<Item> {
  readonly next: Map<string, Node<Item>>;
  star?: Node<Item>;
  isStar?: boolean;
  item?: Item;
}

/**
 * Patterns in which `*` is the only wildcard. They share one trie, so a text is matched against thousands of them in a
 * single pass over it, and nothing backtracks.
 */
export class Patterns<Item> {
  private readonly root: Node<Item> = { next: new Map() };

  /** With `optionalKeys`, texts are addresses, and a pattern that leaves out an instance key matches every key. */
  constructor(private readonly optionalKeys = false) {}

  /** The item that is kept under a pattern, made on first use. */
  at(pattern: string, create: () => Item): Item {
    let node = this.root;
    for (const character of pattern.replace(/\*+/g, '*').split('')) {
      if (character === '*') node = node.star ??= { next: new Map(), isStar: true };
      else node = node.next.get(character) ?? addChild(node, character);
    }
    return (node.item ??= create());
  }

  matching(text: string): Item[] {
    let active = enter(new Set<Node<Item>>(), this.root);
    let key: { end: number; before: Set<Node<Item>> } | undefined;
    for (let offset = 0; offset < text.length && (active.size > 0 || key); offset++) {
      const character = text.charAt(offset);
      if (this.optionalKeys && character === '[' && !key) {
        const end = endOfKey(text, offset);
        if (end !== undefined) key = { end, before: active };
      }
      active = step(active, character);
      if (key?.end === offset + 1) {
        for (const node of key.before) active.add(node);
        key = undefined;
      }
    }
    return [...active].flatMap(({ item }) => (item === undefined ? [] : [item]));
  }
}

function addChild<Item>(node: Node<Item>, character: string): Node<Item> {
  const child: Node<Item> = { next: new Map() };
  node.next.set(character, child);
  return child;
}

function enter<Item>(active: Set<Node<Item>>, node: Node<Item>): Set<Node<Item>> {
  active.add(node);
  return node.star ? active.add(node.star) : active;
}

function step<Item>(active: ReadonlySet<Node<Item>>, character: string): Set<Node<Item>> {
  const following = new Set<Node<Item>>();
  for (const node of active) {
    const child = node.next.get(character);
    if (child) enter(following, child);
    if (node.isStar) following.add(node);
  }
  return following;
}

/** A test for one pattern. */
export function wildcard(pattern: string): (text: string) => boolean {
  const patterns = new Patterns<true>();
  patterns.at(pattern, () => true);
  return (text) => patterns.matching(text).length > 0;
}
