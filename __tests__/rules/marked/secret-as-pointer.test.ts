import { expect, test } from '@jest/globals';
import { secretAsPointer } from '../../../src/rules/marked/secret-as-pointer.js';
import { change, findingsIn } from '../../support/marked-plans.js';

const secrets = { token: 'made-up-token-vetch', account: '123456789012' };

async function faultsIn(container) {
  const after = { container_definitions: JSON.stringify([container]) };
  const changes = [change('aws_ecs_task_definition.api', { after, marks: { container_definitions: true } })];
  return (await findingsIn(secretAsPointer, { secrets, changes })).flatMap(({ members }) => members);
}

test('names each entry that holds the secret or nothing', async () => {
  const entries = [
    { name: 'HELD', valueFrom: secrets.token },
    { name: 'FINE', valueFrom: '/api/key' },
    { name: 'NONE' },
  ];
  const logConfiguration = { secretOptions: [{ name: 'LOG', valueFrom: secrets.token }] };
  expect(await faultsIn({ secrets: entries, logConfiguration })).toEqual(['HELD', 'NONE', 'LOG']);
});

test('an ARN with a sensitive account id in it is a pointer', async () => {
  const valueFrom = `arn:aws:ssm:us-east-1:${secrets.account}:parameter/key`;
  expect(await faultsIn({ secrets: [{ name: 'KEY', valueFrom }] })).toEqual([]);
});

test('a secret in environment is for another rule', async () => {
  expect(await faultsIn({ secrets: [], environment: [{ name: 'KEY', value: secrets.token }] })).toEqual([]);
});
