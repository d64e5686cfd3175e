export function loadCsv(): typeof import('csv-parse/sync');
export function loadRe2(): typeof import('re2js');
export function loadYaml(): typeof import('yaml');
export function loadCrypto(): typeof import('node:crypto');
export function loadZlib(): typeof import('node:zlib');
