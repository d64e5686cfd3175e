import { Arguments, PASSED, type Command } from './command.js';
import { print } from './terminal.js';

export const schema: Command = {
  name: 'schema',
  operands: '',
  summary: 'Print the JSON Schema of the configuration file, for editors',
  options: [],

  async run(args) {
    new Arguments(args, this).refuseOperandsBeyond(0);
    const { jsonSchema } = await import('../policy/config/schema.js');
    await print(JSON.stringify(jsonSchema(), undefined, 2));
    return PASSED;
  },
};
