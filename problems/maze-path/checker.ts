import { checker, reject } from 'pocket-judge';

const MOVES = new Map([
  ['U', [-1, 0]],
  ['D', [1, 0]],
  ['L', [0, -1]],
  ['R', [0, 1]],
]);

/** Rejects a path that does not lead from S to T over open cells. */
function follow(maze: string[], path: string): void {
  let row = maze.findIndex((line) => line.includes('S'));
  let column = maze[row].indexOf('S');
  for (let step = 1; step <= path.length; step++) {
    const move = MOVES.get(path[step - 1]);
    if (!move) reject({ en: `Step ${step} is not U, D, L or R.`, zh: `第 ${step} 步不是 U、D、L、R 之一。` });
    row += move[0];
    column += move[1];
    const cell: string | undefined = maze[row]?.[column];
    if (cell === undefined) reject({ en: `Step ${step} leaves the grid.`, zh: `第 ${step} 步越过了迷宫的边界。` });
    if (cell === '#')
      reject({
        en: `Step ${step} hits the wall in row ${row + 1}, column ${column + 1}.`,
        zh: `第 ${step} 步撞上了第 ${row + 1} 行第 ${column + 1} 列的墙。`,
      });
  }
  if (maze[row][column] !== 'T')
    reject({
      en: `The path ends in row ${row + 1}, column ${column + 1}, which is not T.`,
      zh: `路线停在第 ${row + 1} 行第 ${column + 1} 列，那里不是终点 T。`,
    });
}

checker(({ input, output, answer }) => {
  const [rows] = input.numbers(2);
  const maze = Array.from({ length: rows }, () => input.word());
  const fewest = answer.number();
  const steps = output.integer(-1, Number.MAX_SAFE_INTEGER);
  if (steps === -1) {
    if (fewest === -1) return;
    reject({
      en: `You printed -1, but a path of length ${fewest} exists.`,
      zh: `你输出了 -1，但走 ${fewest} 步就能到达终点。`,
    });
  }
  if (fewest === -1 && !output.hasNext())
    reject({ en: 'T cannot be reached, so the answer is -1.', zh: '终点无法到达，应当输出 -1。' });
  if (!output.hasNext()) reject({ en: 'The path is missing after the number of steps.', zh: '步数之后还要输出路线。' });

  const path = output.word();
  if (path.length !== steps)
    reject({
      en: `The first line says ${steps}, but the path has length ${path.length}. Print its letters with no spaces.`,
      zh: `第一行输出的是 ${steps}，但路线的长度是 ${path.length}。注意字母之间不能有空格。`,
    });
  follow(maze, path);
  if (fewest === -1 || steps < fewest) throw new Error(`a valid path of length ${steps} beats the answer, ${fewest}`);
  if (steps > fewest)
    reject({
      en: `The path takes ${steps} steps, but the shortest takes ${fewest}.`,
      zh: `这条路线走了 ${steps} 步，而最短的只要 ${fewest} 步。`,
    });
});
