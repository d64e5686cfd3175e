require('./bundle/index.js').runAction();
