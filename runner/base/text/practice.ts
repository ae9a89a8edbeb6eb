import { sentences, type Text } from '../model/text.js';
import { suggestion } from './suggest.js';

export const practiceText = {
  otherProblems: { en: 'Other problems', zh: '其他题目' },
  noneMatch: { en: 'No problem matches.', zh: '没有符合条件的题目。' },
  alsoFound: (ids: readonly string[]): Text => ({
    en: `These match too: ${ids.join(', ')}.`,
    zh: `符合条件的还有：${ids.join('、')}。`,
  }),
  keptEarlier: (file: string): Text => ({
    en: `Your earlier code is kept as \`${file}\`.`,
    zh: `你原来的代码已保存为 \`${file}\`。`,
  }),
  listHint: {
    en: '`judge next` picks the next problem; `judge show ID` prints one.',
    zh: '`judge next` 会选出下一道题；`judge show 编号` 可以查看题面。',
  },
  badFilter: (option: string, typed: string, known: readonly string[]): Text =>
    sentences({ en: `${option} cannot be "${typed}".`, zh: `${option} 不能是 "${typed}"。` }, suggestion(typed, known)),
  badDifficulty: (typed: string): Text => ({
    en: `--difficulty is a level from 1 to 5, or a range such as 2-3, not "${typed}".`,
    zh: `--difficulty 应为 1 到 5 的等级，或 2-3 这样的范围，而不是 "${typed}"。`,
  }),
  started: (file: string, problem: string): Text => ({
    en: `Wrote ${file}. Fill it in, then run \`judge ${problem}\`; or leave \`judge watch ${problem}\` running.`,
    zh: `已创建 ${file}。写好后运行 \`judge ${problem}\`，或者一直开着 \`judge watch ${problem}\`。`,
  }),
  alreadyStarted: (file: string): Text => ({
    en: `You have ${file} already, so nothing was written. To begin again and keep it, add --fresh.`,
    zh: `你已经有 ${file} 了，没有写入任何内容。想保留它并重新开始，请加上 --fresh。`,
  }),
  next: (id: string): Text => ({
    en: `Read it with \`judge show ${id}\`, and begin with \`judge start ${id}\`.`,
    zh: `用 \`judge show ${id}\` 看题，用 \`judge start ${id}\` 开始。`,
  }),
  allSolved: {
    en: 'You have solved every problem. Try `judge review` or `judge contest list`.',
    zh: '所有题目都做完了！可以试试 `judge review` 或 `judge contest list`。',
  },
  hint: (number: number, total: number): Text => ({ en: `Hint ${number} of ${total}`, zh: `提示 ${number}/${total}` }),
  noHints: { en: 'This problem has no hints.', zh: '这道题没有提示。' },
  lastHint: (problem: string): Text => ({
    en: `That is all of them. \`judge editorial ${problem}\` gives the solution.`,
    zh: `提示已经给完了。\`judge editorial ${problem}\` 可以查看题解。`,
  }),
  noEditorial: (id: string): Text => ({
    en: `${id} has no editorial. Try \`judge hint ${id}\`.`,
    zh: `${id} 没有题解。可以试试 \`judge hint ${id}\`。`,
  }),
  confirmEditorial: {
    en: 'You have not solved this problem yet. Show the editorial anyway? [y/N] ',
    zh: '你还没有做出这道题。确定要看题解吗？[y/N] ',
  },
  editorialUnasked: {
    en: 'The editorial was not shown. Answer "y", or add --yes.',
    zh: '没有显示题解。请回答 "y"，或加上 --yes。',
  },
  watching: { en: 'Watching for saves. Ctrl-C stops.', zh: '正在等待文件保存，按 Ctrl-C 退出。' },
  outdated: { en: 'Saved again, so this run was cancelled.', zh: '文件又保存了一次，这次评测已取消。' },
  unknownShell: (typed: string, known: readonly string[]): Text =>
    sentences(
      { en: `There is no completion for "${typed}".`, zh: `不支持 "${typed}" 的补全。` },
      suggestion(typed, known),
    ),
};
