import * as fs from 'fs';

type Answer = { pairs: number; sum: number };

function solve(a: number[], k: bigint): Answer {
  a.sort((x, y) => x - y);
  let pairs = 0;
  for (let l = 0, r = a.length - 1; l < r; ) {
    if (BigInt(a[l] + a[r]) <= k) pairs += r - l++;
    else r--;
  }
  return { pairs, sum: a.reduce((s, x) => s + x, 0) };
}

const lines = fs.readFileSync(0, 'utf8').split('\n');
const k = BigInt(lines[0]);
const answer = solve(lines[1].trim().split(' ').map(Number), k);
console.log(answer.pairs);
console.log(answer.sum);
