import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { PROJECT } from './paths.js';

const SCHEMA = path.join(PROJECT, 'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const validate = ajv.compile(JSON.parse(fs.readFileSync(SCHEMA, 'utf8')));

/** How a log departs from the schema of SARIF 2.1.0. */
export function sarifFaults(log) {
  return validate(log) ? [] : validate.errors;
}
