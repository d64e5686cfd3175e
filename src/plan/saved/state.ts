import { formatKey } from '../../base/address.js';
import { child, isJsonObject, type Json, type JsonObject } from '../../base/json.js';
import { decodeText } from '../../base/text.js';
import { documentAt, parseDocument } from '../documents.js';
import type { OutputJson } from '../json-format.js';
import { MAX_PLAN_BYTES, tooLarge } from '../limits.js';
import type { ZipEntry } from './zip.js';

/** Outputs stand before the resources, which are most of a state and are not parsed for them. */
export function readOutputs(state: ZipEntry, name: string): Map<string, OutputJson> | undefined {
  const written = objectAfter(/"outputs":\s*(?=\{)/, state, name);
  return written && outputsIn(written);
}

export function outputsIn(written: JsonObject): Map<string, OutputJson> {
  const outputs = new Map<string, OutputJson>();
  for (const [output, entry] of Object.entries(written)) {
    if (isJsonObject(entry))
      outputs.set(output, { value: entry.value, type: entry.type, sensitive: entry.sensitive === true });
  }
  return outputs;
}

export function readDataSources(state: ZipEntry, name: string): Set<string> | undefined {
  const whole = objectAfter(/^\s*(?=\{)/, state, name);
  return whole && new Set([whole.resources].flat().flatMap(dataSourceAddresses));
}

export function stateText(state: ZipEntry, name: string): string {
  if (state.size > MAX_PLAN_BYTES) throw tooLarge(`The state in ${name}`, MAX_PLAN_BYTES);
  return decodeText(state.unpack());
}

function objectAfter(lead: RegExp, state: ZipEntry, name: string): JsonObject | undefined {
  const text = stateText(state, name);
  const match = lead.exec(text);
  const parsed = match && parseDocument(text, documentAt(text, match.index + match[0].length, `The state in ${name}`));
  return isJsonObject(parsed) ? parsed : undefined;
}

function dataSourceAddresses(resource: Json | undefined): string[] {
  if (!isJsonObject(resource) || resource.mode !== 'data' || !Array.isArray(resource.instances)) return [];
  const block = [resource.module, 'data', resource.type, resource.name].filter((part) => typeof part === 'string');
  return resource.instances.map((instance) => {
    const key = child(instance, 'index_key');
    return block.join('.') + formatKey(typeof key === 'string' || typeof key === 'number' ? key : undefined);
  });
}
