import { InputError } from '../../base/errors.js';
import type { Plan } from '../model.js';
import type { Archive } from '../saved/archive.js';
import { PLAN } from '../saved/fields.js';

export interface Release {
  readonly engine: Plan['engine'];
  /** The 15 of 1.15. */
  readonly minor: number;
}

const FORMAT = 3;
/** The format's number has stayed the same through changes of meaning, so only the releases between these are trusted. */
const KNOWN = {
  terraform: { name: 'Terraform', oldest: 1, newest: 15 },
  opentofu: { name: 'OpenTofu', oldest: 6, newest: 11 },
};

export function needsShow(problem: string): InputError {
  return new InputError(
    problem,
    'Set `read: show` (`--read show`), where the folder is initialised, or pass its plan JSON.',
  );
}

export function knownRelease(archive: Archive, name: string): Release {
  const { version = '', message } = archive.record;
  // Of the two, only Terraform indents its state.
  const engine = archive.engine ?? (archive.state()?.startsWith('{"') ? 'opentofu' : 'terraform');
  const { name: program, oldest, newest } = KNOWN[engine];
  const [release, major, minor] = /^(\d{1,3})\.(\d{1,3})\.\d{1,3}/.exec(version) ?? [];
  if (message.integer(PLAN.format) === FORMAT && major === '1' && Number(minor) >= oldest && Number(minor) <= newest)
    return { engine, minor: Number(minor) };
  const writer = release && message.integer(PLAN.format) === FORMAT ? `by ${program} ${release}` : 'in another format';
  throw needsShow(
    `${name} was written ${writer}, and tftether decodes the plans of ${program} 1.${oldest} to 1.${newest}.`,
  );
}
