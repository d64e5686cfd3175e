import { expect, test } from '@jest/globals';
import { maskable, redactReport } from '../../src/report/redact.js';
import { createRedactor } from '../../src/trace/secrets/redactor.js';
import { aChange, anEdit, aPlan, aReport } from '../support/reports.js';

test('hides overlapping secrets as one, and leaves short ones', () => {
  const redact = createRedactor(['made-up-one', 'up-one-more', 'prod']);
  expect(redact('prod: made-up-one-more, made-up-one')).toBe('prod: (sensitive), (sensitive)');
});

test.each(['', 'a', 'ab'])('hides base64 of a secret that follows %j', (before) => {
  const encoded = Buffer.from(`${before}made-up-sécret???>>>tail`).toString('base64');
  expect(createRedactor(['made-up-sécret???>>>'])(encoded)).toMatch(/^.{0,3}\(sensitive\).{5,9}$/);
});

test('hides a key without its last line end', () => {
  expect(createRedactor(['made-up\nkey\n'])('[made-up\nkey]')).toBe('[(sensitive)]');
});

function redacted(finding, secrets) {
  const base = {
    rule: 'binding/unmanaged-dropped',
    plan: 'production/tfplan',
    file: 'production/main.tf',
    message: '',
    help: '',
  };
  const report = {
    plans: [{ path: base.plan }],
    findings: [{ ...base, ...finding }],
    changes: [],
    notes: [],
    configFiles: [],
  };
  return redactReport(report, createRedactor(secrets)).findings[0];
}

test('hides a secret in every key, and nowhere in a name', () => {
  const address = 'module.production["production"].aws_db_instance.production["a production"]';
  const hidden = 'module.production["(sensitive)"].aws_db_instance.production["a (sensitive)"]';
  const finding = {
    address,
    message: 'production: var.production_db → random_production.a → tags_all.production (production/main.tf:3)',
    fix: `to = ${address}`,
    excerpt: 'resource "aws_db_instance" "production" {',
    moves: [{ from: address, to: address }],
  };
  expect(redacted(finding, ['production', 'aws_db_instance', 'unmanaged'])).toMatchObject({
    rule: 'binding/unmanaged-dropped',
    file: 'production/main.tf',
    address: hidden,
    message: '(sensitive): var.production_db → random_production.a → tags_all.(sensitive) (production/main.tf:3)',
    fix: `to = ${hidden}`,
    excerpt: finding.excerpt,
    moves: [{ from: hidden, to: hidden }],
  });
});

test('a secret that only looks like a reference is hidden', () => {
  const finding = { address: 'a_b.c["var.made_up"]', message: 'made_up.secret' };
  expect(redacted(finding, ['var.made_up', 'made_up.secret'])).toMatchObject({
    address: 'a_b.c["(sensitive)"]',
    message: '(sensitive)',
  });
});

test('registers the telling lines of a secret with the runner, and no structure', () => {
  const document = JSON.stringify({ enabled: true, retries: 3, options: {}, token: 'made-up-token' }, null, 2);
  const pem = '-----BEGIN PRIVATE KEY-----\r\nbWFkZS11cC1rZXk=\r\n-----END PRIVATE KEY-----\r\n';
  expect(maskable(['true', '{', '[true, false]', document, pem, '!@#$%^&*'])).toEqual([
    '"token": "made-up-token"',
    'bWFkZS11cC1rZXk=',
    '!@#$%^&*',
  ]);
});

test('a secret is hidden wherever a change holds a key', () => {
  const address = 'a.b["hunter2-hunter2"]';
  const causes = [anEdit('a.tf', 1, address), { kind: 'base', reason: `${address} is tainted` }];
  const change = aChange('replace', address, { movedFrom: address, triggeredBy: address, causes });
  const plans = [aPlan({ outputs: [change], invocations: [change] })];
  const report = redactReport(aReport([], { changes: [change, change], plans }), createRedactor(['hunter2-hunter2']));
  expect(report.changes.map((one) => one.address)).toEqual(['a.b["(sensitive)"]', 'a.b["(sensitive)"]']);
  expect(JSON.stringify(report)).not.toContain('hunter2');
});
