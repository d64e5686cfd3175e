import { required } from './reference/required.js';
import { undecided } from './reference/undecided.js';
import type { Rule } from './rule.js';

export const RULES: readonly Rule[] = [required, undecided];
