first-steps:
  title: { en: First steps, zh: 新手赛 }
  rule: icpc
  duration: 1h
  problems: [big-sum, permutations, flood-fill, maze]
search:
  title: { en: Search round, zh: 搜索专场 }
  rule: icpc
  duration: 3h
  problems: [count-paths, knight-distance, water-jugs, keys-and-doors, eight-puzzle]
subtasks:
  title: { en: Subtask round, zh: IOI 赛制模拟 }
  rule: ioi
  duration: 3h
  problems: [range-sums, longest-increasing, subset-sum, shortest-paths]
one-shot:
  title: { en: NOIP-style round, zh: NOIP 赛制模拟 }
  rule: oi
  duration: 3h 30m
  problems: [longest-window, knapsack, skiing, changing-sums]
