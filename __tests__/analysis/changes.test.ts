import { expect, test } from '@jest/globals';
import { byAddress, check, workspace } from '../support/policy.js';

test.each(['custom/small', 'reference/required'])('an import that changes nothing is new to %s', async (rule) => {
  const checks = [{ id: 'small', every: 'aws_vpc', assert: 'resource.after.cidr_block.endsWith("/24")' }];
  const result = await check(workspace('import', { checks }));
  expect(byAddress(result, rule, 'status')).toEqual({ 'aws_vpc.imported': 'new', 'aws_vpc.kept': 'existing' });
  expect(result.status).toBe(1);
});
