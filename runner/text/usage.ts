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
  list: { en: 'list the problems and your progress', zh: '列出题目和你的进度' },
  tag: { en: 'only problems with this tag', zh: '只要带这个标签的题' },
  difficulty: { en: 'only this level, 1 to 5, or a range such as 2-3', zh: '只要这个难度（1～5，或 2-3 这样的范围）' },
  status: { en: 'new, attempted, solved or unsolved', zh: 'new、attempted、solved 或 unsolved' },
  next: { en: 'pick the next problem of the course', zh: '选出课程里的下一道题' },
  start: { en: 'write a starter file', zh: '生成起始代码' },
  starterLanguage: { en: 'by default, the one that you last used', zh: '默认是你上次使用的语言' },
  watch: { en: 'judge on every save', zh: '每次保存时自动评测' },
  hint: { en: 'give one more hint', zh: '再给一条提示' },
  editorial: { en: 'show the solution', zh: '查看题解' },
  yes: { en: 'do not ask first', zh: '不再确认' },
  history: { en: 'list your attempts', zh: '查看提交记录' },
  limit: { en: 'only the latest N', zh: '只看最近的 N 条' },
  showAttempt: { en: "print an attempt's source", zh: '显示某次提交的代码' },
  restore: { en: "write an attempt's source to a new file", zh: '把某次提交的代码恢复到新文件' },
  restoreTo: { en: 'where --restore writes', zh: '--restore 写入的文件' },
  diff: { en: 'compare the sources of two attempts', zh: '比较两次提交的代码' },
  review: { en: 'open the mistake notebook', zh: '打开错题本' },
  due: { en: 'only what is due', zh: '只看该复习的题' },
  markdown: { en: 'export it as Markdown', zh: '导出为 Markdown' },
  stats: { en: 'show progress, mistakes and activity', zh: '查看进度、常犯错误和练习日历' },
  contest: { en: 'hold a virtual contest', zh: '模拟比赛' },
  contestSteps: {
    list: { en: 'list the sets, and your contests', zh: '列出题组和你参加过的比赛' },
    start: { en: 'start the clock', zh: '开始比赛' },
    status: { en: 'show the time left and the scoreboard', zh: '查看剩余时间和榜单' },
    finish: { en: 'end it, and show what was held back', zh: '结束比赛并查看总结' },
  },
  set: { en: "a shipped set's id, or a YAML file", zh: '自带题组的名字，或 YAML 文件' },
  random: { en: 'draw this many unsolved problems', zh: '随机抽取这么多道未解决的题' },
  duration: { en: 'such as 2h or 90m', zh: '时长，例如 2h 或 90m' },
  rule: { en: 'icpc, ioi, strict-ioi or oi', zh: '赛制：icpc、ioi、strict-ioi 或 oi' },
  completion: { en: 'print a shell completion script', zh: '输出 shell 的补全脚本' },
  show: { en: "print a problem's statement", zh: '显示题面' },
  new: { en: 'make a small problem to start from', zh: '新建一道可以直接修改的小题目' },
  verify: { en: 'prove problems sound; by default, all', zh: '检查题目是否可靠（默认检查全部）' },
  updateHashes: { en: "write generated inputs' hashes into cases.yaml", zh: '把生成数据的哈希写入 cases.yaml' },
  sandbox: { en: 'compile and run the solution in a sandbox', zh: '在沙箱里编译和运行程序' },
  noSandbox: { en: "run the students' code with your own rights", zh: '不用沙箱，以你自己的权限运行学生的程序' },
  grade: { en: "grade a class's submissions", zh: '批量评测全班的程序' },
  classFolder: { en: 'a folder or zip of STUDENT/PROBLEM.ext', zh: '按 学生/题目.扩展名 存放的文件夹或 zip' },
  csv: { en: 'also write the table for a spreadsheet', zh: '另外生成可用 Excel 打开的成绩表' },
  html: { en: 'also write a report that explains each failure', zh: '另外生成带错误分析的网页报告' },
  gradedProblems: {
    en: 'the problems that were set; by default, all that anyone handed in',
    zh: '要评测的题目；默认是有人提交过的全部题目',
  },
  gradeJobs: { en: 'how many submissions are judged at once', zh: '同时评测的程序个数' },
  init: { en: 'make the current folder a workspace', zh: '把当前文件夹设为工作区' },
  doctor: { en: 'check which languages and limits work here', zh: '检查本机支持哪些语言和资源限制' },
};

export const usageText = {
  unknownOption: (option: string, near: string | undefined): Text =>
    sentences(
      { en: `There is no option ${option} here.`, zh: `这里没有 ${option} 这个选项。` },
      near ? didYouMean(near) : SEE_HELP,
    ),
  unknownCommand: (typed: string, near: string | undefined): Text =>
    sentences(
      { en: `There is no command or problem called "${typed}".`, zh: `没有叫 "${typed}" 的命令或题目。` },
      near ? didYouMean(near) : SEE_HELP,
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
