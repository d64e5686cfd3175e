import { Arguments, PASSED, type Command } from './command.js';
import { PLAN_OPTIONS, planRequest } from './plans.js';
import { print } from './terminal.js';

const FORMAT = {
  name: 'format',
  takes: ['json', 'mermaid', 'plan'],
  help: 'plan is the plan JSON with references added: guard it as you do plan JSON',
} as const;

export const graphCommand: Command = {
  name: 'graph',
  operands: 'PLAN',
  summary: 'Print which instance each attribute points to',
  options: [...PLAN_OPTIONS, FORMAT],

  async run(args) {
    const given = new Arguments(args, this);
    const { graph } = await import('../graph.js');
    await print(await graph(planRequest(given), given.choice(FORMAT)));
    return PASSED;
  },
};
