import { lazy } from '../../base/collections.js';
import type { Alignment, Slide } from './align.js';
import { isUnknownAt, type Facts } from './facts.js';
import { splitPath, type Family, type Rows } from './families.js';
import type { Feed } from './feeds.js';
import { numberedPaths } from './numbering.js';

interface Evidence {
  readonly family: Family;
  /** With every attribute, changed or not. */
  readonly rows: Rows;
  readonly alignment: Alignment;
  readonly feedOf: (path: string) => Feed | undefined;
  readonly isName: (path: string) => boolean;
  /** What the `count` refers to. */
  readonly counted: readonly string[];
  /** Its references lead to instances that are known to slide. */
  readonly follows: boolean;
}

/** Tells rows that slide from rows that were edited to values which their neighbours happened to have. */
export function isShift(evidence: Evidence): boolean {
  const { rows, alignment, isName } = evidence;
  const resized = rows.old.size !== rows.planned.size;
  // Where names pass from index to index and none stays, there is nothing else to hold on to.
  const leavesName = (slide: Slide): boolean => pathsLeftBehind(evidence, slide).some(isName);
  const isNamed = alignment.name !== undefined && (resized || isName(alignment.name));
  if (isNamed && !isCountedApart(evidence) && !alignment.slides.some(leavesName)) return true;

  const mayRepeat = resized && (evidence.follows || !isCountedApart(evidence));
  const candidates = alignment.slides.filter((slide) => (mayRepeat || slide.unique) && !isOnlyFlags(evidence, slide));
  const holdsBack = anchorTest(evidence, resized);
  const slides = candidates.filter((slide) => !pathsLeftBehind(evidence, slide).some(holdsBack));
  if (slides.length === 0 || slides.length * 2 < candidates.length) return false;
  return resized || evidence.follows || isReordered(evidence, slides);
}

/** The count has nothing to do with what moves, as when a number of servers is spread over a list of zones. */
function isCountedApart({ alignment, feedOf, counted }: Evidence): boolean {
  return [...alignment.moving].every((path) => feedOf(path)?.reads.some((name) => counted.includes(name)) === false);
}

/** A switch such as "is the last one" passes from one instance to another, but it makes no row. */
function isOnlyFlags({ rows, alignment }: Evidence, { to }: Slide): boolean {
  const row = rows.planned.get(to);
  return [...alignment.moving].every((path) => (row?.known.get(path) ?? 'true') === 'true');
}

/** Where the old row and its supposed successor differ because a value stays at its index. */
function pathsLeftBehind({ rows, alignment }: Evidence, { from, to }: Slide): string[] {
  const [before, after] = [rows.old.get(from), rows.planned.get(to)];
  if (!before || !after) return [];
  const agree = (a: Facts | undefined, b: Facts, path: string): boolean =>
    a !== undefined && a.known.get(path) === b.known.get(path);
  return [...new Set([...before.known.keys(), ...after.known.keys()])].filter((path) => {
    if (alignment.moving.has(path) || agree(before, after, path) || isUnknownAt(after, path)) return false;
    return rows.old.has(to) ? agree(rows.old.get(to), after, path) : agree(rows.planned.get(from), before, path);
  });
}

/**
 * Whether a value that stays at its index shows that the row stays too. A name from the counted list does; an id, a
 * zone from another list, or anything else that is made from `count.index` alone does not.
 */
function anchorTest({ rows, alignment, feedOf, counted }: Evidence, resized: boolean): (path: string) => boolean {
  const movingFeeds = new Set([...alignment.moving].map(feedOf));
  const movingReads = [...movingFeeds].flatMap((feed) => (feed?.reads.length ? [feed.reads] : []));
  // A count that reads several things, as in a condition, may have lost its row from any one of them.
  const isPlain = new Set(counted.map((name) => name.split(/[.[]/, 2).join())).size === 1;
  const lists = isPlain || !resized ? counted : counted.filter((name) => movingReads.flat().includes(name));
  const numbered = lazy(() => numberedPaths(rows));
  return (path) => {
    const feed = feedOf(path);
    if (!feed?.indexed) return false;
    const reads = (name: string): boolean => feed.reads.includes(name);
    const sharesAttribute = movingFeeds.has(feed);
    if (numbered().has(path) && (resized || sharesAttribute)) return false;
    if (!lists.some(reads) && !movingReads.some((names) => names.every(reads))) return feed.obscured && !resized;
    // One map can hold both kinds of value, and plan JSON does not say which is which.
    return !(sharesAttribute && resized && alignment.slides.length > 1);
  };
}

/** With as many rows as before, a setting may just have passed from one instance to another, as a weight does. */
function isReordered({ family, alignment, feedOf, counted }: Evidence, slides: readonly Slide[]): boolean {
  const moving = [...alignment.moving];
  if (moving.some((path) => feedOf(path)?.reads.some((name) => counted.includes(name)))) return true;
  const isReplaced = ({ to }: Slide): boolean =>
    family.slots.get(to)?.some(({ resource }) => resource.destroys) ?? false;
  const attributes = new Set(moving.map((path) => splitPath(path).attribute));
  return slides.length > 1 && (attributes.size > 1 || slides.some(isReplaced));
}
