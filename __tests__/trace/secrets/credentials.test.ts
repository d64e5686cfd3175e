import { expect, test } from '@jest/globals';
import { credentialsWrittenIn, isPublic } from '../../../src/providers/credentials.js';
import { sinkByName } from '../../../src/providers/sinks.js';

test.each([
  ['db_username', 'orders_app', true],
  ['adminUser', undefined, true],
  ['user', 'orders:made-up-password', false],
  ['password_of_user', 'orders_app', false],
  ['private_endpoint', 'db.internal:5432', true],
  ['api_url', 'https://api.example.test/v1', true],
  ['api_url', undefined, false],
  ['slack_url', 'https://hooks.example.test/services/T01/B02/madeupmadeupmadeup12', false],
  ['endpoint', 'https://u:made-up@example.test', false],
  ['account_id', '210987654321', true],
  ['external_id', '210987654321', false],
  ['anything', '-----BEGIN CERTIFICATE-----\nmadeup', true],
  ['certificate', '-----BEGIN CERTIFICATE-----\na\n-----BEGIN EC PRIVATE KEY-----\nb', false],
  ['owner_email', 'team@example.test', false],
])('%s = %j is public: %s', (name, text, expected) => expect(isPublic(name, text)).toBe(expected));

test.each([
  ['Server=db;User Id=app;Password=made-up-1;', ['made-up-1']],
  ['users:\n- user:\n    client-key-data: bWFkZS11cA==\n', ['bWFkZS11cA==']],
  ['{"clientSecret": "made-up-1", "secret": "orders/db-login"}', ['made-up-1']],
  ['redis://:pw@cache.example.test', ['pw']],
  ['ssh://git@example.test:22/a', []],
  ['password: ${PASSWORD}\ntoken = /run/secrets/token', []],
  ['arn:aws:secretsmanager:eu-west-1:210987654321:secret:orders-a1b2c3:password::', []],
])('the credentials in %j are %j', (text, expected) => expect(credentialsWrittenIn(text)).toEqual(expected));

test.each([
  ['google_workflows_workflow', ['user_env_vars', 'TOKEN'], 'user_env_vars'],
  [
    'google_cloud_run_v2_worker_pool',
    ['template', 0, 'containers', 0, 'env', 1, 'value'],
    'template.containers.env.value',
  ],
  ['azurerm_spring_cloud_gateway', ['sensitive_environment_variables', 'TOKEN'], undefined],
  ['kubernetes_secret_v1', ['data', 'description'], undefined],
  ['aws_codebuild_project', ['environment', 0, 'registry_credential', 0, 'credential'], undefined],
  ['terraform_data', ['input', 0, 'tags'], undefined],
])('%s %j lies in the sink %s', (type, path, expected) => expect(sinkByName(type, path)?.attribute).toBe(expected));
