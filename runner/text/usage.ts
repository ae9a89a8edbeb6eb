import { sentences, type Text } from '../model/text.js';
import { didYouMean } from './suggest.js';

const SEE_HELP: Text = { en: '`judge --help` shows what can be typed.', zh: '`judge --help` 可以查看用法。' };

export const helpText = {
  about: {
    en: 'Judges your solution to a problem, and says why it failed.',
    zh: '评测你的程序，并告诉你它为什么没有通过。',
  },
  titles: {
    'Usage:': { en: 'Usage:', zh: '用法：' },
    'Arguments:': { en: 'Arguments:', zh: '参数：' },
    'Options:': { en: 'Options:', zh: '选项：' },
    'Commands:': { en: 'Commands:', zh: '命令：' },
  },
  problem: { en: "a problem's id or folder", zh: '题目编号或题目文件夹' },
  file: { en: 'your source; by default solutions/PROBLEM.*', zh: '你的源文件；默认是 solutions/题目编号.*' },
  help: { en: 'show this help', zh: '显示帮助' },
  version: { en: 'show the version', zh: '显示版本号' },
  locale: { en: 'the language of messages: en or zh', zh: '提示信息的语言：en 或 zh' },
  json: { en: 'print one JSON document and nothing else', zh: '只输出一份 JSON' },
  junit: { en: 'also write a JUnit XML report', zh: '另外生成一份 JUnit XML 报告' },
  case: { en: 'run only this case (may be repeated)', zh: '只运行这个测试点（可以写多次）' },
  samples: { en: 'run only the samples', zh: '只运行样例' },
  all: { en: 'go on after two time-outs', zh: '两次超时后仍继续评测' },
  jobs: { en: 'how many cases run at once', zh: '同时运行的测试点个数' },
  language: { en: 'the programming language, if not that of the extension', zh: '编程语言（默认按扩展名判断）' },
  noExplain: { en: 'give the verdict only', zh: '只给出结果，不分析原因' },
  input: { en: 'the input file; by default, what you type', zh: '输入文件；默认从键盘读入' },
  run: { en: "run on your own input, beside the reference's answer", zh: '用你自己的输入运行，并与标程的答案对照' },
  stress: { en: 'hunt for a failing input, and shrink it', zh: '对拍：寻找出错的输入并缩到最小' },
  against: { en: "compare with this program instead of the problem's reference", zh: '与这个程序（而不是标程）比较' },
  seconds: { en: 'how long to hunt (10 by default)', zh: '对拍多少秒（默认 10）' },
  seed: { en: 'repeat the inputs of an earlier hunt', zh: '用同一个随机种子重现之前的对拍' },
  cases: { en: 'list or remove your own cases', zh: '查看或删除你自己的测试点' },
  remove: { en: 'remove this case (may be repeated)', zh: '删除这个测试点（可以写多次）' },
  list: { en: 'list the problems', zh: '列出所有题目' },
  show: { en: "print a problem's statement", zh: '显示题面' },
  new: { en: 'make a small problem to start from', zh: '新建一道可以直接修改的小题目' },
  verify: { en: 'prove problems sound; by default, all', zh: '检查题目是否可靠（默认检查全部）' },
  updateHashes: { en: "write generated inputs' hashes into cases.yaml", zh: '把生成数据的哈希写入 cases.yaml' },
  init: { en: 'make the current folder a workspace', zh: '把当前文件夹设为工作区' },
  doctor: { en: 'check which languages and limits work here', zh: '检查本机支持哪些语言和资源限制' },
};

export const usageText = {
  unknownOption: (option: string, near: string | undefined): Text =>
    sentences(
      { en: `There is no option ${option} here.`, zh: `这里没有 ${option} 这个选项。` },
      near ? didYouMean(near) : SEE_HELP,
    ),
  unknownCommand: (typed: string, near: string): Text =>
    sentences(
      { en: `There is no command or problem called "${typed}".`, zh: `没有叫 "${typed}" 的命令或题目。` },
      didYouMean(near),
    ),
  missing: (what: string): Text =>
    sentences({ en: `A value is missing for ${what}.`, zh: `${what} 缺少取值。` }, SEE_HELP),
  tooManyArguments: sentences(
    {
      en: 'There are too many arguments. Put a path that has spaces in quotes.',
      zh: '参数太多了。路径里有空格时请加上引号。',
    },
    SEE_HELP,
  ),
  notANumber: (option: string, typed: string, least: number, most: number): Text => ({
    en: `${option} needs a ${Number.isInteger(least) ? 'whole ' : ''}number from ${least} to ${most}, not "${typed}".`,
    zh: `${option} 需要 ${least} 到 ${most} 之间的${Number.isInteger(least) ? '整数' : '数'}，而不是 "${typed}"。`,
  }),
  badLocale: (typed: string): Text => ({
    en: `--locale is en or zh, not "${typed}".`,
    zh: `--locale 只能是 en 或 zh，而不是 "${typed}"。`,
  }),
  npmTookOption: (option: string): Text => ({
    en: `npm kept ${option} for itself. Put "--" before the judge's arguments: npm run judge -- maze ${option} VALUE`,
    zh: `${option} 被 npm 拿走了。请在评测机的参数前加上 "--"：npm run judge -- maze ${option} 取值`,
  }),
  npmAddsJson: {
    en: 'npm adds its own JSON after this one. To get only the judge\'s, put "--" first: npm run judge -- maze --json',
    zh: 'npm 会在后面再输出一份它自己的 JSON。想只得到评测结果，请先写 "--"：npm run judge -- maze --json',
  },
  typeInput: (keys: string): Text => ({
    en: `Type or paste the input, then press ${keys} on a new line.`,
    zh: `请输入或粘贴数据，然后在新的一行按 ${keys}。`,
  }),
  error: { en: 'Error: ', zh: '错误：' },
  interrupted: { en: 'Interrupted.', zh: '已中断。' },
  internal: (detail: string): Text => ({
    en: `The judge itself failed (${detail}). This is not your program's fault. Run again with JUDGE_DEBUG=1 for details to report.`,
    zh: `评测机自身出错了（${detail}），不是你的程序的问题。设置 JUDGE_DEBUG=1 后再运行，可以得到用于反馈的详细信息。`,
  }),
};
