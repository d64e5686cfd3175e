import type { Finding } from '../finding.js';

/** What a finding says and does about its fault. */
export type Repair = Pick<Finding, 'help' | 'fix' | 'edits'>;
