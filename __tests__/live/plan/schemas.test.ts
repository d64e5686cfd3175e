import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { PROJECT, scratch } from '../../support/paths.js';

test('the committed tables are what the installed providers give', () => {
  const [folder, committed] = [scratch(), path.join(PROJECT, 'data/provider-schemas')];
  execFileSync(process.execPath, [path.join(PROJECT, 'scripts/schema-tables.js'), folder]);
  const differs = (name) =>
    !fs.readFileSync(path.join(folder, name)).equals(fs.readFileSync(path.join(committed, name)));
  expect(fs.readdirSync(folder)).toEqual(fs.readdirSync(committed));
  expect(fs.readdirSync(folder).filter(differs)).toEqual([]);
});
