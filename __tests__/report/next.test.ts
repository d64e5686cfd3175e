import { expect, test } from '@jest/globals';
import { formatReport } from '../../src/report/format.js';
import { aReport } from '../support/reports.js';

const NEXT = [
  { stack: 'network', step: 1, plan: 'network/tfplan', reads: [] },
  { stack: 'app', step: 2, plan: 'app/tfplan', reads: [{ stack: 'network', outputs: ['subnet_ids', 'vpc_id'] }] },
  { stack: 'dns', step: 2, broken: true, reads: [{ stack: 'network', outputs: ['zone'] }] },
  { stack: 'edge', step: 3, reads: [{ stack: 'app', outputs: ['url'] }] },
];
const markdown = (next, options) => formatReport(aReport([], { next }), 'markdown', options);

test('says which stacks to plan and apply, step by step', () => {
  expect(formatReport(aReport([], { next: NEXT }), 'text')).toContain(`Plan and apply in this order
  1. Apply network.
  2. Plan app again, and apply that plan. It reads subnet_ids and vpc_id of network, so its plan in this run will be out of date.
  2. Mend dns, whose next plan fails; then plan and apply it. It reads zone of network.
  3. Plan and apply edge. It reads url of app.
`);
  expect(markdown(NEXT).match(/^(\d\.| +-) \S+/gm)).toEqual([
    '1. Apply',
    '2. In',
    '   - Plan',
    '   - **Mend**',
    '3. Plan',
  ]);
});

test('draws several links, where pictures are drawn, and marks the broken reader', () => {
  expect(markdown(NEXT)).toMatch(/n0 -->\|"2 outputs"\| n1\n {2}n2\["dns"\]\n[^]*class n2 broken\n```/);
  expect(markdown(NEXT, { pictures: false })).not.toContain('mermaid');
  expect(markdown(NEXT.slice(0, 2))).not.toContain('mermaid');
  expect(markdown(undefined)).not.toContain('order');
});
