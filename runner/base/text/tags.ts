import type { Text } from '../model/text.js';

/** Each tag's Chinese name, and then the other names that people know it by. */
const NAMES = new Map<string, readonly string[]>(
  Object.entries({
    backtracking: ['回溯', '回溯法', 'backtrack'],
    bfs: ['广搜', '宽搜', '广度优先搜索', '宽度优先搜索', 'breadth-first search'],
    'bidirectional-search': ['双向搜索', '双向广搜', '双向bfs'],
    'binary-search': ['二分', '二分查找', '二分答案', '折半查找', 'bisection'],
    'bit-masks': ['位运算', '状压', '状态压缩', 'bitmask'],
    'data-structure': ['数据结构'],
    dfs: ['深搜', '深度优先搜索', '递归', 'depth-first search', 'recursion'],
    dp: ['动态规划', '动规', 'dynamic programming'],
    graph: ['图论'],
    greedy: ['贪心'],
    grid: ['网格', '矩阵'],
    interactive: ['交互题'],
    io: ['输入输出', 'input and output'],
    'iterative-deepening': ['迭代加深', 'iddfs', 'ida*'],
    'meet-in-the-middle': ['折半搜索', '中途相遇', 'mitm'],
    memoisation: ['记忆化', '记忆化搜索', 'memoization'],
    overflow: ['溢出'],
    'prefix-sums': ['前缀和'],
    pruning: ['剪枝'],
    'shortest-path': ['最短路', '最短路径'],
    'topological-sort': ['拓扑排序', 'toposort', 'kahn'],
    'two-pointers': ['双指针', '尺取法', '滑动窗口', 'sliding window'],
    'union-find': ['并查集', 'dsu', 'disjoint set union'],
  }),
);

/** The course's tags have Chinese names; any other stands as it was typed. */
export const tagName = (tag: string): Text => ({ en: tag, zh: NAMES.get(tag)?.[0] ?? tag });

export const namesOfTag = (tag: string): string[] => [tag, ...(NAMES.get(tag) ?? [])];
