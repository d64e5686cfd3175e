// Written by scripts/schema-tables.js from hashicorp/null 3.3.0. src/plan/direct/schema.ts has the format.

export const names = `
has_computed_default
id
inputs
outputs
random
triggers
`;

export const types = `
data.null_data_source
null_resource
`;
