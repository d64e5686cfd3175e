import path from 'node:path';
import { listNames } from '../base/wording.js';
import type { Checkout, Plan } from '../plan/model.js';
import { ancestors, isInside, realPath, relativeName } from '../plan/paths.js';
import { wildcard } from './ignores/patterns.js';
import { DEFAULT_CONFIG_FILE, type Policy } from './policy.js';
import { didYouMean } from './suggest.js';

const LOOKS_LIKE_CONFIG = /^\.?tftether\.ya?ml$/i;

/** Notices what a team meant to have checked, and that never ran. */
export class Oversights {
  private readonly folders: Set<string>;
  /** As `every` names them. */
  private readonly types = new Set<string>();

  constructor(
    private readonly policy: Policy,
    private readonly checkout: Checkout,
    workingDirectory: string,
  ) {
    this.folders = new Set([
      checkout.root,
      path.join(checkout.root, '.github'),
      ...ancestors(realPath(workingDirectory)),
    ]);
  }

  see({ rootDirectory, resources }: Plan): void {
    for (const folder of ancestors(rootDirectory)) this.folders.add(folder);
    if (this.policy.subjects.length === 0) return;
    for (const { mode, type } of resources) this.types.add(mode === 'data' ? `data.${type}` : type);
  }

  /** Such a file is named, but not read: it may be anything. */
  unreadFiles(): string[] {
    const { checkout, policy } = this;
    const files = [...this.folders]
      .filter((folder) => isInside(checkout.root, folder))
      .flatMap((folder) =>
        (checkout.list(folder) ?? []).map(({ name }) => relativeName(checkout.root, path.join(folder, name))),
      )
      // Naming other files is a choice against the default one.
      .filter(
        (file) =>
          LOOKS_LIKE_CONFIG.test(path.posix.basename(file)) &&
          file !== DEFAULT_CONFIG_FILE &&
          !policy.files.includes(file),
      );
    return files.map(
      (file) =>
        `${file} is not read, so nothing in it applies. Make it ${DEFAULT_CONFIG_FILE} in the repository root, or name it in "config".`,
    );
  }

  unmatchedRules(): string[] {
    const types = [...this.types];
    const isMatched = (pattern: string): boolean =>
      types.filter((type) => type.startsWith('data.') === pattern.startsWith('data.')).some(wildcard(pattern));
    return this.policy.subjects.flatMap(({ name, every }) => {
      if (every.some(isMatched)) return [];
      const [suggestion] = every.flatMap((pattern) => didYouMean(pattern, types) ?? []);
      return `${name} matched nothing: no plan of this run has ${listNames(every)}.${suggestion ? ` ${suggestion}` : ''}`;
    });
  }
}
