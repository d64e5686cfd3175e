import path from 'node:path';
import { InputError } from '../../base/errors.js';
import { readFile } from '../files.js';
import { MEBIBYTE, SHOW_SECONDS, SHOW_SECONDS_PER_MEBIBYTE } from '../limits.js';
import { relativeName } from '../paths.js';
import { openArchive, type Archive } from '../saved/archive.js';
import { unlessRefused, type SavedFile } from '../sources.js';
import { findBinary } from './binary.js';
import { constantsFor } from './constants.js';
import { isForeignPlan, OR_ELSEWHERE, OR_PASS_JSON, showFailure, type Attempt } from './failure.js';
import { runShow, type ShowSettings } from './run.js';

interface ShowOptions {
  readonly terraformBinary?: string | undefined;
  readonly workingDirectory: string;
}

/** The output of `show -json`, from whichever program wrote the plan. */
export async function show(saved: SavedFile, options: ShowOptions): Promise<Buffer> {
  if (saved.piped) {
    throw new InputError(
      `${saved.name} is a saved plan in a pipe, where Terraform cannot read it.`,
      'Name its file, pipe the output of `terraform show -json`, or pass `--read direct`.',
    );
  }
  const { programs, isSure, ...settings } = prepare(saved, options);
  const { place } = saved;
  const attempts: Attempt[] = [];
  for (const program of programs) {
    const binary = findBinary(program, options.workingDirectory);
    if (binary === undefined) continue;
    const outcome = await runShow(binary, saved.file, place.rootDirectory, settings);
    if (outcome.kind === 'shown') return outcome.output;
    const attempt = { program: path.basename(program), outcome };
    attempts.push(attempt);
    if (isSure || !isForeignPlan(attempt)) break;
  }

  if (saved.kind !== 'archive') throw sealedFailure(saved);
  const attempt = attempts.find((candidate) => !isForeignPlan(candidate)) ?? attempts[0];
  if (attempt)
    throw showFailure(saved.name, folderName(relativeName(place.checkout.root, place.rootDirectory)), attempt);
  throw new InputError(
    `${saved.name} is a saved plan, and ${programs[0] ?? ''}, which is needed to read it, was not found.`,
    `Put it on the PATH, or give its path as terraform-binary. ${OR_ELSEWHERE}`,
  );
}

function folderName(name: string): string {
  return name === '.' ? 'the root module' : name;
}

function prepare(
  saved: SavedFile,
  { terraformBinary }: ShowOptions,
): ShowSettings & { programs: string[]; isSure: boolean } {
  const archive = saved.kind === 'archive' ? openArchive(readFile(saved), saved.name) : undefined;
  const chosen = Number(process.env.TFTETHER_SHOW_TIMEOUT);
  const size = (archive?.record.message.bytes.length ?? 0) / MEBIBYTE;
  return {
    programs: terraformBinary ? [terraformBinary] : saved.kind === 'encrypted' ? ['tofu'] : likelyWriters(archive),
    isSure: archive?.engine !== undefined,
    variables: (archive && unlessRefused(() => constantsFor(archive))) ?? {},
    seconds: chosen > 0 ? chosen : Math.round(SHOW_SECONDS + size * SHOW_SECONDS_PER_MEBIBYTE),
  };
}

function likelyWriters(archive: Archive | undefined): string[] {
  // Without providers only a field tells, which Terraform leaves out before 1.8 and for a plan that cannot be applied.
  const { version = '', errored = false, narrowedBy } = archive?.record ?? {};
  const lacksField = /^1\.([89]|\d\d)\./.test(version) && !errored && narrowedBy !== '-target';
  const engine = archive?.engine ?? (lacksField ? 'opentofu' : 'terraform');
  return engine === 'opentofu' ? ['tofu', 'terraform'] : ['terraform', 'tofu'];
}

function sealedFailure({ kind, name }: SavedFile): InputError {
  return kind === 'encrypted'
    ? new InputError(
        `${name} is an encrypted OpenTofu plan, and \`tofu show\` could not decrypt it here.`,
        `Give this step tofu and the TF_ENCRYPTION or variables that the plan had. ${OR_PASS_JSON}`,
      )
    : new InputError(
        `${name} is only a bookmark of a run in HCP Terraform, and \`terraform show\` could not fetch its plan.`,
        "Initialise the folder for that workspace with a token that has admin rights on it, or download the run's JSON plan and pass that.",
      );
}
