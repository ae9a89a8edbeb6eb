title:
  en: Maze Distances
  zh: 迷宫最短路
tags: [bfs, grid, shortest-path]
timeLimit: 1s
memoryLimit: 256MB
checker: lines
