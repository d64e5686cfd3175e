import { lazy } from '../../base/collections.js';
import { InputError } from '../../base/errors.js';
import { child, type Json } from '../../base/json.js';
import { decodeText } from '../../base/text.js';

import { MAX_RECORD_BYTES, MAX_SOURCE_BYTES, tooLarge } from '../limits.js';
import type { ArchivedModule, Plan, SavedPlan } from '../model.js';
import { withForwardSlashes } from '../paths.js';
import { readRecord, recordedFacts, type PlanRecord } from './record.js';
import { readDataSources, readOutputs, stateText } from './state.js';
import { damaged, readZip, type ZipEntry } from './zip.js';

export interface Archive {
  readonly record: PlanRecord;
  /** Undefined where nothing in the archive tells. */
  readonly engine: Plan['engine'] | undefined;
  /** As it was refreshed. */
  state(): string | undefined;
  /** Does not keep the record alive. */
  contents(): SavedPlan;
}

type Entries = ReadonlyMap<string, ZipEntry>;

const SOURCE_FILE = /^tfconfig\/m-([^/]*)\/(.+)$/;

export function openArchive(bytes: Buffer, name: string): Archive {
  const entries = readZip(bytes, name);
  const plan = entries.get('tfplan');
  if (!plan || ![...entries.keys()].some((entry) => entry === 'tfstate' || entry.startsWith('tfconfig/'))) {
    throw new InputError(
      `${name} is a zip archive, but not a saved plan.`,
      'Unpack it if it is a workflow artifact, and name the file that `terraform plan -out` wrote.',
    );
  }
  if (plan.size > MAX_RECORD_BYTES) throw tooLarge(`Unpacked, the list of changes in ${name}`, MAX_RECORD_BYTES);
  const record = readRecord(plan.unpack(), name);
  const stored = entries.get('tfstate');
  const state = lazy(() => stored && stateText(stored, name));
  return { record, engine: engineOf(record, entries), state, contents: () => contentsOf(entries, record, name) };
}

function engineOf(record: PlanRecord, entries: Entries): Plan['engine'] | undefined {
  if (record.saysApplyable || /^(0\.|1\.[0-5]\.)/.test(record.version ?? '')) return 'terraform';
  const lockFile = entries.get('.terraform.lock.hcl');
  const lock = lockFile && lockFile.size <= MAX_SOURCE_BYTES ? lockFile.unpack() : undefined;
  if (lock?.includes('"tofu init"')) return 'opentofu';
  return lock?.includes('"registry.terraform.io/') ? 'terraform' : undefined;
}

function contentsOf(entries: Entries, record: PlanRecord, name: string): SavedPlan {
  const state = entries.get('tfstate-prev');
  return {
    modules: readModules(entries, name),
    previousOutputs: lazy(() => state && readOutputs(state, name)),
    previousDataSources: lazy(() => state && readDataSources(state, name)),
    ...recordedFacts(record),
    narrowedBy: record.narrowedBy,
    mode: record.mode,
  };
}

function readModules(entries: Entries, name: string): Map<string, ArchivedModule> {
  const sources = [...entries].filter(([entry]) => entry.startsWith('tfconfig/'));
  // Each call of a module has its own copy of the files: equal ones share their text.
  const texts = new Map<string, string>();
  let total = 0;
  const read = (entry: ZipEntry): string => {
    if (total + entry.size > MAX_SOURCE_BYTES)
      throw tooLarge(`Unpacked, the configuration in ${name}`, MAX_SOURCE_BYTES);
    const text = decodeText(entry.unpack());
    const known = texts.get(text);
    if (known !== undefined) return known;
    total += entry.size;
    texts.set(text, text);
    return text;
  };

  const modules = new Map<string, { directory: string; files: Map<string, string> }>();
  const manifest = entries.get('tfconfig/modules.json');
  for (const module of manifest ? parseManifest(read(manifest), name) : []) {
    const [key, directory] = [child(module, 'Key'), child(module, 'Dir')];
    if (typeof key !== 'string' || typeof directory !== 'string') throw damaged(name);
    modules.set(key, { directory: withForwardSlashes(directory), files: new Map() });
  }
  for (const [entryName, entry] of sources) {
    const [, key, file] = SOURCE_FILE.exec(entryName) ?? [];
    if (key !== undefined && file !== undefined) modules.get(key)?.files.set(file, read(entry));
  }
  return modules;
}

function parseManifest(text: string, name: string): Json[] {
  try {
    return [JSON.parse(text) as Json].flat();
  } catch {
    throw damaged(name);
  }
}
