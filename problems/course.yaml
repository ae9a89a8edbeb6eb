- title: { en: Warm-up, zh: 热身 }
  problems: [a-plus-b, big-sum, sum-to-end]
- title: { en: Depth-first search, zh: 深度优先搜索 }
  problems: [permutations, subsets, combinations, flood-fill, count-paths, n-queens, knight-tour, sudoku]
- title: { en: Breadth-first search, zh: 广度优先搜索 }
  problems: [maze, maze-path, knight-distance, nearest-station, keys-and-doors, break-walls, water-jugs, eight-puzzle]
- title: { en: Pruning and stronger search, zh: 剪枝与进阶搜索 }
  problems: [count-queens, hard-sudoku, addition-chain, pancakes, subset-sum, skiing]
- title: { en: Contest staples, zh: 竞赛常用算法 }
  problems:
    - guess-number
    - cut-ropes
    - range-sums
    - longest-window
    - meetings
    - friend-circles
    - shortest-paths
    - course-order
    - knapsack
    - longest-increasing
    - changing-sums
