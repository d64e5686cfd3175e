import path from 'node:path';
import { realPath, statOf } from '../paths.js';

const SUFFIX = process.platform === 'win32' ? '.exe' : '';

/** The real program behind a name or a path, past the script that setup-terraform or setup-opentofu puts in its place. */
export function findBinary(name: string, workingDirectory: string): string | undefined {
  const bare = name.replace(/\.exe$/i, '');
  const isPath = /[\\/]/.test(name);
  // A relative entry of the PATH would run a program from the pull request.
  const searched = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const installed = isPath ? undefined : process.env[`${bare.toUpperCase()}_CLI_PATH`];
  const folders = isPath ? [process.cwd(), workingDirectory] : installed ? [installed, ...searched] : searched;

  for (const folder of folders) {
    const file = path.resolve(folder, SUFFIX ? bare : name);
    const found = [`${realPath(file)}-bin${SUFFIX}`, `${file}${SUFFIX}`].find(isProgram);
    if (found) return found;
  }
  return undefined;
}

function isProgram(file: string): boolean {
  const stats = statOf(file);
  return stats?.isFile() === true && (SUFFIX !== '' || (stats.mode & 0o111) !== 0);
}
