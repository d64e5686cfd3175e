import { lazy } from '../../base/collections.js';
import type { Checkout, Plan } from '../../plan/model.js';
import { repositoryOf } from '../../plan/terragrunt/originals.js';
import { evaluateMember } from '../evaluate/body.js';
import { writtenNames } from '../source/config.js';
import { lastSetting, Unit } from '../unplanned/unit.js';
import { LazyEntries } from '../values/lazy-entries.js';
import { isMapping, mapping, NULL, sequence, type Value } from '../values/value.js';
import { standIn } from '../variants/unknowns.js';

/** What Terragrunt hands to Terraform for a plan, as one version of the checkout has it. */
export class UnitSettings {
  private readonly unit: () => Unit;

  constructor({ copiedFrom, checkout, rootDirectory }: Plan, version: Checkout) {
    const outputsOf = ({ folder }: { folder: string | undefined }): Value =>
      mapping(
        'object',
        new LazyEntries(
          () => [],
          (name) => standIn(`${folder} ${name}`),
        ),
      );
    const repository = version === checkout ? repositoryOf(checkout) : version;
    this.unit = lazy(() => new Unit(repository, copiedFrom?.unit ?? rootDirectory, { outputsOf }));
  }

  input(name: string): Value | undefined {
    const inputs = this.unit().inputs();
    return isMapping(inputs) ? inputs.entries.get(name) : undefined;
  }

  /** Whether every input can be named. */
  isComplete(): boolean {
    return isMapping(this.unit().inputs()) && this.unit().unparsed.size === 0;
  }

  source(): Value {
    return lastSetting(this.unit().blocks('terraform'), 'source') ?? NULL;
  }

  /** The files that it writes and the options that it passes, of which only the head's were planned. */
  generated(): Value {
    const blocks = ['generate', 'terraform'].flatMap((type) => this.unit().blocks(type));
    const settings = blocks.flatMap(({ part, scope }) =>
      writtenNames(part)
        .filter((name) => name === 'contents' || name === 'extra_arguments')
        .map((name) => evaluateMember(part, name, scope) ?? NULL),
    );
    return sequence('tuple', settings);
  }

  /** All that has been read for the above. */
  text(): string {
    return [...this.unit().files.values()].map(({ text }) => text).join();
  }
}
