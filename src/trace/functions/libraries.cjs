// Functions are synchronous, so `import()` cannot put off loading what few configurations need. `require` can.
exports.loadCsv = () => require('csv-parse/sync');
exports.loadRe2 = () => require('re2js');
exports.loadYaml = () => require('yaml');
exports.loadCrypto = () => require('node:crypto');
exports.loadZlib = () => require('node:zlib');
