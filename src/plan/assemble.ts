import path from 'node:path';
import { InputError } from '../base/errors.js';
import { decodeText } from '../base/text.js';
import { savedPlanBeside } from './beside.js';
import { identifyText } from './content.js';
import { parseDocument } from './documents.js';
import { readFile, type TextCache } from './files.js';
import type { ModuleConfigJson, PlanJson } from './json-format.js';
import type { Plan, SavedPlan } from './model.js';
import { jsonBeside } from './pairing.js';
import { withLocalModules } from './place.js';
import { contentOf } from './resources.js';
import { openArchive, type Archive } from './saved/archive.js';
import { isSamePlan } from './saved/same-plan.js';
import { asPlanJson } from './shape.js';
import { readJson, type SavedFile, type Source } from './sources.js';

type Show = (saved: SavedFile) => Promise<Buffer>;

/** What the plans of one run share. */
export interface Reading {
  readonly texts: TextCache;
  /** Undefined where saved plans are read directly. */
  readonly show: Show | undefined;
  /** Every file that was named. */
  readonly named: ReadonlySet<string>;
  readonly isOfOtherCommit: boolean | undefined;
}

export async function assemblePlan(source: Source, { texts, show, named, isOfOtherCommit }: Reading): Promise<Plan> {
  if (source.refusal) throw source.refusal.error;
  const saved = source.saved ?? source.partial;
  const archive = saved?.kind === 'archive' ? openArchive(readFile(saved), saved.name) : undefined;
  const { json, engine, direct } = await jsonOf(source, archive, texts, show);
  const contents = archive?.contents();
  const failed = source.log !== undefined || json.errored === true || archive?.record.errored === true;
  const broken = json.checks?.find(({ status, address }) => status === 'fail' && address?.kind !== 'check');
  return {
    ...source.place,
    checkout: withLocalModules(source.place, moduleFolders(json, contents, source)),
    engine:
      saved?.kind === 'encrypted'
        ? 'opentofu'
        : (engine ?? engineOf(json, archive) ?? source.log?.engine ?? 'terraform'),
    version: json.terraform_version ?? archive?.record.version,
    json,
    ...contentOf(json),
    archive: contents,
    direct,
    beside: source.json?.isAlone && !saved ? savedPlanBeside(source.json, json, named) : undefined,
    isOfOtherCommit,
    failure: failed
      ? { diagnostics: source.log?.diagnostics ?? [], brokenBlock: broken?.address?.to_display }
      : undefined,
  };
}

async function jsonOf(
  source: Source,
  archive: Archive | undefined,
  texts: TextCache,
  show: Show | undefined,
): Promise<Pick<Plan, 'json'> & Partial<Pick<Plan, 'engine' | 'direct'>>> {
  const saved = source.saved ?? source.partial;
  if (source.json) {
    const json = readJson(source.json, texts);
    if (!saved || !archive || isSamePlan(archive.record, json)) return { json };
    throw new InputError(
      `${source.json.name} belongs to another plan than ${saved.name}: their version, time or changes differ.`,
      'Write the plan JSON again with `terraform show -json` from this saved plan, or leave plan-json out.',
    );
  }

  const beside = saved && archive && jsonBeside(saved, archive, texts);
  if (beside || !source.saved) return { json: beside ?? {} };
  try {
    if (!show) return await (await import('./direct/read.js')).readDirectly(source.saved, archive);
    return { json: shownJson(await show(source.saved), source.saved.name) };
  } catch (error) {
    // The log still says why the plan failed, which helps more than why its remains cannot be read.
    if (source.log && error instanceof InputError) return { json: {} };
    throw error;
  }
}

function shownJson(output: Buffer, name: string): PlanJson {
  const subject = `What \`show -json\` printed for ${name}`;
  const text = decodeText(output);
  const [content] = identifyText(text, subject);
  if (content?.kind === 'plan-json') return asPlanJson(parseDocument(text, content.document), subject);
  throw new InputError(
    `${subject} is not a whole plan in JSON.`,
    'Check that terraform-binary, or the one on the PATH, is Terraform or OpenTofu itself.',
  );
}

function engineOf(json: PlanJson, archive: Archive | undefined): Plan['engine'] | undefined {
  if (json.applyable !== undefined || json.complete !== undefined) return 'terraform';
  if (archive?.engine) return archive.engine;
  const providers = Object.values(json.configuration?.provider_config ?? {});
  if (providers.some((provider) => provider.full_name?.startsWith('registry.opentofu.org/'))) return 'opentofu';
  // From 1.8 on, Terraform would have said whether the plan is complete.
  return json.errored !== undefined && /^1\.([89]|\d\d)\./.test(json.terraform_version ?? '') ? 'opentofu' : undefined;
}

/** From the root module, by whichever part of the plan knows them. */
function moduleFolders(json: PlanJson, contents: SavedPlan | undefined, { log }: Source): string[] {
  if (contents) return [...contents.modules.values()].map(({ directory }) => directory);
  const called = (module: ModuleConfigJson | undefined, folder: string): string[] =>
    Object.values(module?.module_calls ?? {}).flatMap(({ source = '', module: child }) => {
      const inner = path.posix.join(folder, source);
      return /^\.\.?\//.test(source) ? [inner, ...called(child, inner)] : [];
    });
  const failedIn = (log?.diagnostics ?? []).map(({ file = '.' }) => path.posix.dirname(file));
  return [...called(json.configuration?.root_module, '.'), ...failedIn];
}
