#!/usr/bin/env node
require('./bundle/index.js').runCommandLine(process.argv.slice(2));
