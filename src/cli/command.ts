import { parseArgs } from 'node:util';
import { InputError } from '../base/errors.js';
import { didYouMean } from '../policy/suggest.js';

export const PASSED = 0;
export const FAILED = 1;
export const CANNOT_EVALUATE = 2;

export interface Option {
  readonly name: string;
  /** A placeholder such as `FILE`, or the choices, of which the first is the default. A switch has none. */
  readonly takes?: string | readonly string[];
  readonly help: string;
}

export interface Command {
  readonly name: string;
  readonly operands: string;
  readonly summary: string;
  readonly options: readonly Option[];
  run(args: readonly string[]): Promise<number>;
}

/** A command's arguments, checked against its options. */
export class Arguments {
  readonly operands: string[] = [];
  private readonly given: { name: string; value: string }[] = [];

  constructor(args: readonly string[], command: Command) {
    const options = Object.fromEntries(
      command.options.map(({ name, takes }) => [name, { type: takes ? 'string' : 'boolean' } as const]),
    );
    const seeHelp = `Run "tftether ${command.name} --help".`;
    // Not strict, so that the complaints are in our words.
    for (const token of parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') this.operands.push(token.value);
      if (token.kind !== 'option') continue;
      if (!Object.hasOwn(options, token.name)) {
        const written = args[token.index]?.split('=', 1)[0] ?? token.rawName;
        const names = command.options.map(({ name }) => `--${name}`);
        throw new InputError(`There is no option ${written}.`, didYouMean(written, names) ?? seeHelp);
      }
      if (options[token.name]?.type === 'boolean') {
        if (token.value !== undefined) throw new InputError(`The option --${token.name} takes no value.`, seeHelp);
      } else if (!token.value || (!token.inlineValue && token.value.startsWith('--'))) {
        throw new InputError(`The option --${token.name} needs a value.`, seeHelp);
      }
      this.given.push({ name: token.name, value: token.value ?? '' });
    }
  }

  refuseOperandsBeyond(most: number): void {
    const extra = this.operands[most];
    if (extra !== undefined) throw new InputError(`"${extra}" is one argument too many.`, 'Leave it out.');
  }

  all(option: Option): string[] {
    return this.given.filter(({ name }) => name === option.name).map(({ value }) => value);
  }

  has(option: Option): boolean {
    return this.all(option).length > 0;
  }

  one(option: Option): string | undefined {
    const [value, ...others] = this.all(option);
    if (others.length > 0) throw new InputError(`The option --${option.name} is given twice.`, 'Give it once.');
    return value;
  }

  choice<const Choice extends string>(option: Option & { readonly takes: readonly Choice[] }): Choice {
    const value = this.one(option);
    const choices: readonly Choice[] = option.takes;
    const choice = choices.find((candidate) => value === undefined || candidate === value);
    if (choice !== undefined) return choice;
    throw new InputError(`--${option.name} cannot be "${value ?? ''}".`, `Use one of: ${choices.join(', ')}.`);
  }
}
