import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { PROJECT, scratch } from '../../support/paths.js';

test("the table of arguments that keep their value is what the providers' schemas give", () => {
  const file = path.join(scratch(), 'table.ts');
  execFileSync(process.execPath, [path.join(PROJECT, 'scripts', 'kept-pointers.js'), file], { env: process.env });
  const committed = path.join(PROJECT, 'src', 'providers', 'kept-pointers.ts');
  expect(fs.readFileSync(file, 'utf8')).toBe(fs.readFileSync(committed, 'utf8'));
});
