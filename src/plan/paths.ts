import fs from 'node:fs';
import path from 'node:path';

export const CONFIGURATION_FILE = /^[^.].*\.(tf|tofu)(\.json)?$/;

/** Undefined for whatever cannot be reached. */
export function statOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The names in a folder, sorted; none where it cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** Follows links as far as the path exists. */
export function realPath(file: string): string {
  const absolute = path.resolve(file);
  try {
    return fs.realpathSync.native(absolute);
  } catch {
    const above = path.dirname(absolute);
    return above === absolute ? absolute : path.join(realPath(above), path.basename(absolute));
  }
}

/** The path itself, then each folder above it. */
export function ancestors(file: string): string[] {
  const found = [file];
  for (let at = file; path.dirname(at) !== at; at = path.dirname(at)) found.push(path.dirname(at));
  return found;
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

export function relativeName(folder: string, file: string): string {
  return withForwardSlashes(path.relative(folder, file)) || '.';
}

export function withForwardSlashes(file: string): string {
  return file.replaceAll('\\', '/');
}

export function holdsConfiguration(folder: string): boolean {
  return namesIn(folder).some((name) => CONFIGURATION_FILE.test(name));
}
