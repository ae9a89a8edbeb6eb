import type { Text } from '../model/text.js';

const CHINESE = new Map(
  Object.entries({
    backtracking: '回溯',
    bfs: '广搜',
    'bidirectional-search': '双向搜索',
    'binary-search': '二分',
    'bit-masks': '位运算',
    'data-structure': '数据结构',
    dfs: '深搜',
    dp: '动态规划',
    graph: '图论',
    greedy: '贪心',
    grid: '网格',
    interactive: '交互题',
    io: '输入输出',
    'iterative-deepening': '迭代加深',
    'meet-in-the-middle': '折半搜索',
    memoisation: '记忆化',
    overflow: '溢出',
    'prefix-sums': '前缀和',
    pruning: '剪枝',
    'shortest-path': '最短路',
    'topological-sort': '拓扑排序',
    'two-pointers': '双指针',
    'union-find': '并查集',
  }),
);

/** The course's tags have Chinese names; any other stands as it was typed. */
export const tagName = (tag: string): Text => ({ en: tag, zh: CHINESE.get(tag) ?? tag });
