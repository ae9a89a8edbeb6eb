title:
  en: Maze Distances
  zh: 迷宫最短路
tags: [bfs, grid, shortest-path]
timeLimit: 1s
memoryLimit: 256MB
checker: lines
input: |
  n: 1..20, m: 1..20
  maze: grid n by m of 0..1
  require maze[1][1] = 1
