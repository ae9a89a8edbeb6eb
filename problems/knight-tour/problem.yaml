title:
  en: Knight's Tour
  zh: 马的遍历
tags: [dfs, backtracking, grid]
timeLimit: 1s
memoryLimit: 256MB
checker: unordered-blocks
