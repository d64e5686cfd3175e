import { resolve } from 'node:path';
import { hexDigest } from '../../base/hash.js';
import type { Path } from '../../base/path.js';
import { decodeText } from '../../base/text.js';
import type { Instance, Trace } from '../../trace/model.js';
import { isSequence } from '../../trace/values/value.js';
import { attributesAfter, attributesOf, itemsAt, leavesAt, textAt, type Attributes } from '../sets/fields.js';

interface Script {
  readonly text: string;
  /** Whether the resource says that it is an ES module. */
  readonly isModule: boolean;
  /** The argument that gives it. */
  readonly path: Path;
  /** Its name in the repository, if it is a file there. */
  readonly file: string | undefined;
}

type Source = Script | { readonly problem: string };

/** The JavaScript that a Worker script or version has after the apply. */
export function scriptsOf(trace: Trace, worker: Instance): Source[] {
  const attributes = attributesAfter(worker);
  const modules = attributes('modules');
  if (modules.kind === 'null') {
    const isModule = ['module', 'main_module'].some((name) => textAt(attributes, name));
    return isJavaScript(attributes) ? read(trace, worker, attributes, [], isModule) : [];
  }
  // The main module of a version may also be a service worker, and then it is the only one.
  const isModule = isSequence(modules) && modules.items.length > 1;
  return itemsAt({ value: modules, path: ['modules'], holder: undefined })
    .filter(({ value }) => isJavaScript(attributesOf(value)))
    .flatMap(({ value, path }) => read(trace, worker, attributesOf(value), path, isModule));
}

function isJavaScript(attributes: Attributes): boolean {
  return /^$|javascript/.test(textAt(attributes, 'content_type') ?? '');
}

function read({ plan }: Trace, worker: Instance, attributes: Attributes, start: Path, isModule: boolean): Source[] {
  const name = ['content', 'content_base64', 'content_file'].find((one) => leavesAt(attributes, one).length > 0);
  if (name === undefined) return [];
  const path = [...start, name];
  const given = textAt(attributes, name);
  if (given === undefined) return [{ problem: 'it is unknown until the apply' }];
  if (name === 'content_base64') {
    return [{ text: decodeText(Buffer.from(given, 'base64')), isModule, path, file: undefined }];
  }
  if (name === 'content') {
    const traced = worker.argument(name);
    const file = traced?.kind === 'string' && traced.value === given ? traced.file : undefined;
    return [{ text: given, isModule, path, file: file && plan.checkout.repositoryPath(file) }];
  }
  const file = resolve(plan.rootDirectory, given);
  const bytes = plan.checkout.readBytes(file);
  if (!bytes) return [{ problem: 'its content_file is not in the checkout' }];
  const text = decodeText(bytes);
  if (!hasDigest(bytes, text, textAt(attributes, 'content_sha256'))) {
    return [{ problem: 'its content_file has changed since the plan' }];
  }
  return [{ text, isModule, path, file: plan.checkout.repositoryPath(file) }];
}

/** Git may have checked the same file out with other line ends than the plan saw. */
function hasDigest(bytes: Uint8Array, text: string, digest: string | undefined): boolean {
  const forms = [bytes, text.replaceAll('\r\n', '\n'), text.replace(/\r?\n/g, '\r\n')];
  return !digest || forms.some((form) => hexDigest('sha256', form) === digest);
}
