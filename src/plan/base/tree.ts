// Two commits are compared by their trees, which name every file with its kind. No list of changes can be cut short.
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../base/errors.js';
import { hexDigest } from '../../base/hash.js';
import { checkoutOf } from '../checkout.js';
import { MAX_SOURCE_BYTES } from '../limits.js';
import type { Checkout } from '../model.js';
import type { BaseSource } from './base.js';

export interface Entry {
  readonly kind: 'file' | 'link' | 'folder' | 'submodule';
  /** Git's name for the content. */
  readonly id: string;
}

/** All that a commit holds, by path. */
export type Tree = ReadonlyMap<string, Entry>;

/** By id. Throws an `InputError` unless it has them all. */
export type BlobReader = (ids: readonly string[]) => Promise<ReadonlyMap<string, Uint8Array>>;

const KINDS: Readonly<Record<string, Entry['kind']>> = { '040000': 'folder', 120000: 'link', 160000: 'submodule' };

export function entryOf(mode: string, id: string): Entry {
  return { kind: KINDS[mode] ?? 'file', id };
}

/** `head` is what the disk at `root` holds, but for the files in `rewritten`. */
export function compareTrees(
  root: string,
  { base, head, rewritten }: { base: Tree; head: Tree; rewritten?: ReadonlySet<string> | undefined },
  readBlobs: BlobReader,
): BaseSource {
  const disk = checkoutOf(root, [root]);
  const changes = new Map<string, 'added' | 'edited' | 'removed'>();
  const kinds = new Map<string, 'link' | 'submodule'>();
  for (const file of new Set([...base.keys(), ...head.keys()])) {
    const [old, current] = [base, head].map((tree) => (tree.get(file)?.kind === 'folder' ? undefined : tree.get(file)));
    if (old?.id === current?.id && old?.kind === current?.kind) continue;
    changes.set(file, old ? (current ? 'edited' : 'removed') : 'added');
    if (old?.kind === 'link' || old?.kind === 'submodule') kinds.set(file, old.kind);
    if (current?.kind !== 'submodule') continue;
    for (const inner of filesBelow(disk, file))
      changes.set(inner, old?.kind === 'submodule' || base.has(inner) ? 'edited' : 'added');
  }
  const added = [...changes].flatMap(([file, change]) => (change === 'added' ? foldersAbove(file) : []));

  async function fetch(files: readonly string[]): Promise<Map<string, Uint8Array>> {
    const idOf = (file: string): string => {
      const entry = base.get(file);
      if (entry && entry.kind !== 'submodule') return entry.id;
      throw new InputError(
        `The base has another commit of the submodule ${file}, which is not at hand.`,
        "Fetch the submodule's history, as actions/checkout does with fetch-depth: 0.",
      );
    };
    const blobs = await readBlobs([...new Set(files.map(idOf))]);
    return new Map(
      files.flatMap((file) => {
        const bytes = blobs.get(idOf(file));
        if (!bytes || bytes.length > MAX_SOURCE_BYTES) return [];
        return [[file, isConverted(disk, file, head.get(file)) ? withLineEnds(bytes, '\r\n') : bytes] as const];
      }),
    );
  }

  return {
    changes,
    kinds,
    newFolders: new Set(added.filter((folder) => base.get(folder)?.kind !== 'folder')),
    isUntracked: (file) =>
      (rewritten?.has(file) ?? false) ||
      !(head.has(file) || foldersAbove(file).some((folder) => head.get(folder)?.kind === 'submodule')),
    fetch,
  };
}

/** What git would record of the disk. Line ends alone do not make it differ from `like`. */
export function entryOnDisk(root: string, file: string, like: Entry): Entry | undefined {
  const target = linkTarget(path.join(root, file));
  if (target !== undefined) return { kind: 'link', id: blobId(Buffer.from(target), like) };
  const bytes = checkoutOf(root, [root]).readBytes(path.join(root, file));
  if (!bytes) return undefined;
  return { kind: 'file', id: blobId(bytes, like) === like.id ? like.id : blobId(withLineEnds(bytes, '\n'), like) };
}

export function isOnDisk(root: string, file: string, entry: Entry): boolean {
  return entryOnDisk(root, file, entry)?.id === entry.id;
}

export function linkTarget(file: string): string | undefined {
  try {
    return fs.readlinkSync(file);
  } catch {
    return undefined;
  }
}

/** `a` and `a/b`, for `a/b/c`. */
export function foldersAbove(file: string): string[] {
  return Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index));
}

function filesBelow(disk: Checkout, folder: string): string[] {
  return (disk.list(path.join(disk.root, folder)) ?? []).flatMap(({ name, isDirectory }) =>
    isDirectory ? filesBelow(disk, `${folder}/${name}`) : `${folder}/${name}`,
  );
}

/** Whether the file got its CRLF on the way to the disk, as the base's copy then would. */
function isConverted(disk: Checkout, file: string, committed: Entry | undefined): boolean {
  if (committed?.kind !== 'file') return false;
  const bytes = Buffer.from(disk.readBytes(path.join(disk.root, file)) ?? []);
  return bytes.includes('\r\n') && !bytes.includes(0) && blobId(bytes, committed) !== committed.id;
}

function withLineEnds(bytes: Uint8Array, end: string): Uint8Array {
  return Buffer.from(Buffer.from(bytes).toString('latin1').replace(/\r?\n/g, end), 'latin1');
}

function blobId(bytes: Uint8Array, like: Entry): string {
  const blob = Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes]);
  return hexDigest(like.id.length === 64 ? 'sha256' : 'sha1', blob);
}
