title:
  en: Knight's Tour
  zh: 马的遍历
tags: [dfs, backtracking, grid]
timeLimit: 1s
memoryLimit: 256MB
checker: unordered-blocks
input: |
  n: 1..5, m: 1..5, r: 1..n, c: 1..m
