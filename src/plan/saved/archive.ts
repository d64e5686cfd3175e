import { lazy } from '../../base/collections.js';
import { InputError } from '../../base/errors.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import { decodeText } from '../../base/text.js';
import { formatKey } from '../address.js';
import { findDocuments, parseDocument } from '../documents.js';
import type { OutputJson } from '../json-format.js';
import { MAX_PLAN_BYTES, MAX_SOURCE_BYTES, MEBIBYTE } from '../limits.js';
import type { ArchivedModule, Plan, SavedPlan } from '../model.js';
import { withForwardSlashes } from '../paths.js';
import { readRecord, type PlanRecord } from './record.js';
import { damaged, readZip, type ZipEntry } from './zip.js';

export interface Archive {
  readonly record: PlanRecord;
  /** Undefined where nothing in the archive tells. */
  readonly engine: Plan['engine'] | undefined;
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
  let record: PlanRecord;
  try {
    record = readRecord(plan.unpack());
  } catch {
    throw damaged(name);
  }
  return { record, engine: engineOf(record, entries), contents: () => contentsOf(entries, record, name) };
}

function engineOf(record: PlanRecord, entries: Entries): Plan['engine'] | undefined {
  if (record.saysApplyable || /^(0\.|1\.[0-5]\.)/.test(record.version ?? '')) return 'terraform';
  const lock = entries.get('.terraform.lock.hcl')?.unpack();
  if (lock?.includes('"tofu init"')) return 'opentofu';
  return lock?.includes('"registry.terraform.io/') ? 'terraform' : undefined;
}

function contentsOf(entries: Entries, { narrowedBy, workspace }: PlanRecord, name: string): SavedPlan {
  const previous = lazy(() => readPreviousState(entries.get('tfstate-prev'), name));
  return {
    modules: readModules(entries, name),
    previousOutputs: () => previous()?.outputs,
    previousDataSources: () => previous()?.dataSources,
    workspace: () => workspace,
    narrowedBy,
  };
}

function readModules(entries: Entries, name: string): Map<string, ArchivedModule> {
  const sources = [...entries].filter(([entry]) => entry.startsWith('tfconfig/'));
  // Each call of a module has its own copy of the files: equal ones share their text.
  const texts = new Map<string, string>();
  let total = 0;
  const read = (entry: ZipEntry): string => {
    const text = total + entry.size > MAX_SOURCE_BYTES ? undefined : decodeText(entry.unpack());
    if (text === undefined) {
      throw new InputError(
        `${name} holds more than the limit of ${MAX_SOURCE_BYTES / MEBIBYTE} MiB of configuration files.`,
        'Split the configuration into smaller root modules.',
      );
    }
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
    return listOf(JSON.parse(text) as Json);
  } catch {
    throw damaged(name);
  }
}

function readPreviousState(
  entry: ZipEntry | undefined,
  name: string,
): { outputs: Map<string, OutputJson>; dataSources: Set<string> } | undefined {
  if (!entry || entry.size > MAX_PLAN_BYTES) return undefined;
  const text = decodeText(entry.unpack());
  const [document] = findDocuments(text, name);
  const state = document && parseDocument(text, document);
  if (!isJsonObject(state)) return undefined;

  const outputs = new Map<string, OutputJson>();
  for (const [output, value] of Object.entries(isJsonObject(state.outputs) ? state.outputs : {})) {
    if (isJsonObject(value))
      outputs.set(output, { value: value.value, type: value.type, sensitive: value.sensitive === true });
  }
  return { outputs, dataSources: new Set(listOf(state.resources).flatMap(dataSourceAddresses)) };
}

function dataSourceAddresses(resource: Json): string[] {
  if (!isJsonObject(resource) || resource.mode !== 'data') return [];
  const block = [resource.module, 'data', resource.type, resource.name].filter((part) => typeof part === 'string');
  return listOf(resource.instances).map((instance) => {
    const key = child(instance, 'index_key');
    return block.join('.') + formatKey(typeof key === 'string' || typeof key === 'number' ? key : undefined);
  });
}

function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}
