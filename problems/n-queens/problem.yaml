title:
  en: N Queens
  zh: N 皇后
tags: [dfs, backtracking]
timeLimit: 1s
memoryLimit: 256MB
checker: lines
input: |
  n: 1..10
