title:
  en: Sudoku
  zh: 数独
tags: [dfs, backtracking]
timeLimit: 1s
memoryLimit: 256MB
checker: lines
input: input.ts
