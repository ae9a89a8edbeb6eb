const [n, m, r, c] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number)
const ids = Array.from({ length: n }, (_, x) => Array.from({ length: m }, (_, y) => x * m + y))
const jumps = [[-2, 1], [2, -1], [-1, 2], [1, -2], [2, 1], [-2, -1], [1, 2], [-1, -2]]
const next = ids.flat().map((id) =>
  jumps.map(([a, b]) => ids[Math.floor(id / m) + a]?.[(id % m) + b]).filter((to) => to !== undefined))
const order = new Int32Array(n * m)
const tours = []

function visit(at, step) {
  order[at] = step
  if (step === n * m) tours.push(ids.map((row) => row.map((id) => order[id]).join('  ')).join('\n') + '\n')
  for (const to of next[at]) if (!order[to]) visit(to, step + 1)
  order[at] = 0
}

visit(ids[r - 1][c - 1], 1)
console.error(`共找到：${tours.length} 条（全部）`)
console.log(tours.join('\n'))
