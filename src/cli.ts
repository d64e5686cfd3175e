import { InputError } from './base/errors.js';
import { baseline } from './cli/baseline.js';
import { checkCommand } from './cli/check.js';
import { CANNOT_EVALUATE, PASSED, type Command } from './cli/command.js';
import { explain } from './cli/explain.js';
import { fixCommand } from './cli/fix.js';
import { graphCommand } from './cli/graph.js';
import { commandHelp, overview } from './cli/help.js';
import { schema } from './cli/schema.js';
import { print, tell } from './cli/terminal.js';
import { testCommand } from './cli/test.js';
import { VERSION } from './cli/version.js';
import { describeFailure } from './policy/failure.js';
import { didYouMean } from './policy/suggest.js';

const COMMANDS: readonly Command[] = [checkCommand, fixCommand, graphCommand, baseline, explain, testCommand, schema];

/** Runs the command line and returns its exit status. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    tell(`error: ${describeFailure(error)}`);
    return CANNOT_EVALUATE;
  }
}

async function dispatch([name, ...args]: readonly string[]): Promise<number> {
  if (name === undefined) {
    for (const line of overview(COMMANDS).trimEnd().split('\n')) tell(line);
    return CANNOT_EVALUATE;
  }
  if (name === '--version' || name === '-v' || name === 'version') return show(`${VERSION}\n`);
  if (name === '--help' || name === '-h' || name === 'help') {
    return show(args[0] === undefined ? overview(COMMANDS) : commandHelp(findCommand(args[0])));
  }
  const command = findCommand(name);
  return args.includes('--help') || args.includes('-h') ? show(commandHelp(command)) : command.run(args);
}

function findCommand(name: string): Command {
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (command) return command;
  const names = COMMANDS.map((candidate) => candidate.name);
  throw new InputError(`There is no command "${name}".`, didYouMean(name, names) ?? 'Run "tftether --help".');
}

async function show(text: string): Promise<number> {
  await print(text);
  return PASSED;
}
