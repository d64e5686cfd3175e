const main = require('./main.js');
exports.runAction = main.runAction;
exports.runCommandLine = main.runCommandLine;
