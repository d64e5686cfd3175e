import path from 'node:path';
import type { Checkout } from '../model.js';
import { isInside, statOf } from '../paths.js';
import { CACHE_FOLDER, indexOf } from './repository-index.js';

interface Copy {
  readonly unit: string;
  /** Where Terraform ran. */
  readonly rootDirectory: string;
  /** The unit's `source`, where that is plainly a folder of the repository. */
  readonly original: string | undefined;
}

const repositories = new WeakMap<Checkout, Checkout>();

/** The checkout that all plans of a run share, without one unit's view of its cache. */
export function repositoryOf(checkout: Checkout): Checkout {
  return repositories.get(checkout) ?? checkout;
}

/** A checkout that names a file in the cache by the file in the repository that it was copied from. */
export function withOriginals(checkout: Checkout, { unit, rootDirectory, original }: Copy): Checkout {
  const isCopyOf = (copy: string, file: string): boolean => {
    const bytes = statOf(copy)?.size === statOf(file)?.size ? checkout.readBytes(copy) : undefined;
    return bytes !== undefined && Buffer.compare(bytes, checkout.readBytes(file) ?? Buffer.alloc(0)) === 0;
  };

  // `source` is usually computed, or stands in an included file. The files themselves tell where they came from.
  const twins = new Map<string, string | undefined>();
  function twinOf(copy: string): string | undefined {
    if (!twins.has(copy)) {
      const alike = [...indexOf(checkout).modules].filter(
        ([folder, names]) =>
          folder !== unit &&
          names.every((name) => isCopyOf(path.join(copy, name), path.join(folder, name))) &&
          // Many modules share a versions.tf, which does not make a downloaded one theirs.
          (path.basename(folder) === path.basename(copy) ||
            names.some((name) => declaresSomething(path.join(folder, name)))),
      );
      const rank = ([folder, names]: (typeof alike)[number]): number =>
        names.length * 2 + Number(path.basename(folder) === path.basename(copy));
      twins.set(copy, alike.sort((a, b) => rank(b) - rank(a))[0]?.[0]);
    }
    return twins.get(copy);
  }

  function declaresSomething(file: string): boolean {
    return /^\s*"?(resource|data|module)\b/m.test(checkout.readText(file) ?? '');
  }

  function originalOf(file: string): string | undefined {
    const relative = path.relative(rootDirectory, file);
    if (isInside(rootDirectory, file) && isCopyOf(file, path.join(unit, relative))) return path.join(unit, relative);
    const source = original ?? twinOf(rootDirectory);
    if (source && isCopyOf(file, path.join(source, relative))) return path.join(source, relative);
    const twin = relative.split(path.sep).includes('.terraform') ? undefined : twinOf(path.dirname(file));
    const candidate = twin && path.join(twin, path.basename(file));
    return candidate && isCopyOf(file, candidate) ? candidate : undefined;
  }

  const names = new Map<string, string | undefined>();
  const view: Checkout = {
    ...checkout,
    repositoryPath(file) {
      if (!names.has(file)) {
        // Without the cache, a generated file is only in the saved plan, and a unit's own files are not in its source.
        const own = path.join(unit, path.relative(rootDirectory, file));
        const found = isInside(path.join(unit, CACHE_FOLDER), file)
          ? originalOf(file)
          : [own, file].find((each) => statOf(each));
        names.set(file, found && checkout.repositoryPath(found));
      }
      return names.get(file);
    },
  };
  repositories.set(view, checkout);
  return view;
}
