/** The address of a finding that is about no one block. */
export const WHOLE_PLAN = 'plan';
