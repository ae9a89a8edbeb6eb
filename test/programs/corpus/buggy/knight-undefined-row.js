const [n, m, r, c] = require('fs').readFileSync(0, 'utf8').trim().split(' ').map(Number);
const jumps = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
const board = Array.from({ length: n }, () => Array(m).fill(0));

function tour(x, y, step) {
  board[x][y] = step;
  if (step === n * m) {
    console.log(board.map((row) => row.join(' ')).join('\n') + '\n');
  }
  for (const [dx, dy] of jumps) {
    if (board[x + dx][y + dy] === 0) {
      tour(x + dx, y + dy, step + 1);
    }
  }
  board[x][y] = 0;
}

tour(r - 1, c - 1, 1);
