console.log(2 * require('fs').readFileSync(0, 'utf8'));
