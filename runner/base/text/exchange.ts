import { sentences, type Text } from '../model/text.js';
import { counted, duration, size } from './quantity.js';

const IN_SETTINGS: Text = { en: 'Change it in problem.yaml.', zh: '可以在 problem.yaml 里修改。' };

export const exchangeText = {
  unrecognised: {
    en: 'No problem was found here. Give an ICPC, Polygon, Hydro, DMOJ or Library Checker package, an FPS or .prob file, or a folder or zip of pairs such as 1.in and 1.out.',
    zh: '这里没有找到题目。可以导入 ICPC、Polygon、Hydro、DMOJ、Library Checker 的题目包，FPS 或 .prob 文件，或放着 1.in、1.out 这样成对文件的文件夹或 zip。',
  },
  badArchive: {
    en: 'This is not a zip file, or it is damaged or has a password. Download it again, or unpack it and import the folder.',
    zh: '这不是 zip 文件，或者它已损坏、带有密码。请重新下载，或先解压再导入文件夹。',
  },
  leaves: (name: string): Text => ({
    en: `"${name}" is a path or link that leads outside the package, so nothing was imported. Replace it with the file itself.`,
    zh: `"${name}" 是指向题目包之外的路径或链接，所以没有导入。请把它换成文件本身。`,
  }),
  listedTwice: (name: string): Text => ({
    en: `The archive holds "${name}" twice. Unpack it and import the folder.`,
    zh: `压缩包里有两个 "${name}"。请先解压再导入文件夹。`,
  }),
  garbledName: (name: string): Text => ({
    en: `The file name "${name}" was garbled when it was unpacked. Import the zip itself, or rename the file.`,
    zh: `文件名 "${name}" 在解压时变成了乱码。请直接导入 zip，或给文件改名。`,
  }),
  tooManyFiles: (most: number): Text => ({
    en: `This holds more than ${most} items, the limit for one import. Import its problems one at a time.`,
    zh: `这里的内容超过了一次导入的上限（${most} 项）。请一道一道地导入。`,
  }),
  tooLarge: (most: number): Text => ({
    en: `Unpacked, this is over ${size(most)}, the limit for one import. Import its problems one at a time.`,
    zh: `解压后超过了一次导入的上限（${size(most)}）。请一道一道地导入。`,
  }),
  tooDeep: (most: number): Text => ({
    en: `Its folders go more than ${most} deep, perhaps through a link to a folder above. Remove that folder or link.`,
    zh: `文件夹嵌套超过了 ${most} 层，可能有链接指向了上层文件夹。请删掉那个文件夹或链接。`,
  }),
  entities: {
    en: 'This XML declares entities, which could read other files or grow without end, so it was refused. Remove the <!ENTITY> lines and what uses them.',
    zh: '这个 XML 声明了实体（可能被用来读取其他文件或无限膨胀），所以被拒绝了。请删掉 <!ENTITY> 及用到它的地方。',
  },
  badXml: (detail: string): Text => ({
    en: `This is not valid XML (${detail}). Export it again.`,
    zh: `这不是合法的 XML（${detail}）。请重新导出。`,
  }),
  badTask: (field: string): Text => ({
    en: `This is not a problem from Competitive Companion or cph: its "${field}" is missing or wrong. Fetch the problem again.`,
    zh: `这不是 Competitive Companion 或 cph 的题目："${field}" 缺失或不正确。请重新获取这道题。`,
  }),
  badValue: (key: string, value: string): Text => ({
    en: `"${value}" is no value for ${key}. Correct it, and import again.`,
    zh: `"${value}" 不能作为 ${key} 的值。请改正后重新导入。`,
  }),
  lacks: (name: string): Text => ({
    en: `The package needs "${name}", which is not there. Add it, or get the whole package.`,
    zh: `题目包需要 "${name}"，但没有找到。请补上它，或重新获取完整的题目包。`,
  }),
  noTests: {
    en: 'It has no tests, so nothing could be judged. Get it with its test data; if it generates them, do that first.',
    zh: '它没有任何测试数据，无法评测。请获取带数据的版本；如果数据需要生成，请先生成。',
  },
  notGenerated: (name: string): Text => ({
    en: `The generated test ${name} is not in this package. In Polygon, download the full (Linux or Windows) package, not the standard one.`,
    zh: `题目包里没有生成的测试数据 ${name}。请在 Polygon 下载完整（Linux 或 Windows）版，而不是 Standard 版。`,
  }),
  needsTestlib: (path: string): Text => ({
    en: `A program here includes testlib.h, which the package lacks. Get it from the testlib project, save it as ${path}, and import again.`,
    zh: `这里有程序用到了 testlib.h，但题目包里没有。请从 testlib 项目下载，保存为 ${path}，然后重新导入。`,
  }),
  hasRecipes: {
    en: 'This is a Pocket Judge problem that generates its cases. If you trust it, copy the folder into problems/; otherwise ask for an export of it.',
    zh: '这是一道会生成数据的 Pocket Judge 题目。如果你信任它，请直接把文件夹复制到 problems/；否则请对方先导出。',
  },
  unfit: (why: Text): Text =>
    sentences({ en: 'It does not make a valid problem.', zh: '它无法成为一道合法的题目。' }, why),
  refused: (what: Text): Text => ({
    en: `Pocket Judge cannot carry over ${what.en}, and verdicts would be wrong without it. Use the problem's own judge.`,
    zh: `Pocket Judge 不支持${what.zh}，而缺了它评测结果会不准。请使用这道题原来的评测系统。`,
  }),
  notExported: (what: Text): Text => ({
    en: `An ICPC package cannot hold ${what.en}, and verdicts would be wrong without it. Use --format pairs.`,
    zh: `ICPC 题目包无法表示${what.zh}，而缺了它评测结果会不准。请改用 --format pairs。`,
  }),
  leftOut: (what: Text): Text => ({ en: `Left out: ${what.en}.`, zh: `未带上：${what.zh}。` }),
  what: {
    kind: (name: string): Text => ({ en: `"${name}"`, zh: `“${name}”` }),
    language: (file: string): Text => ({
      en: `${file}, in a language that is not set up here`,
      zh: `${file}（本机没有配置它的语言）`,
    }),
    undeclared: (file: string): Text => ({
      en: `${file}, for which no verdict is expected`,
      zh: `${file}（没有写明预期的结果）`,
    }),
    solution: (file: string): Text => ({
      en: `${file}, which does not build here or has no single fitting folder`,
      zh: `${file}（在本机无法编译，或没有合适的分类）`,
    }),
    unpaired: (file: string): Text => ({
      en: `${file}, which lacks the other half of its pair`,
      zh: `${file}（缺少与它配对的文件）`,
    }),
    testset: (name: string): Text => ({ en: `the test set "${name}"`, zh: `测试集 "${name}"` }),
    addedCode: { en: 'code that is compiled with each solution', zh: '与选手程序一起编译的附加代码' },
    frame: (language: string): Text => ({
      en: `the code round ${language} solutions, so write a whole program`,
      zh: `${language} 程序前后的附加代码（请写完整的程序）`,
    }),
    arguments: { en: 'command-line arguments for solutions', zh: '传给选手程序的命令行参数' },
    extraFiles: { en: 'extra files for programs to read', zh: '供程序读取的附加文件' },
    namedFiles: { en: 'named input and output files', zh: '文件输入输出' },
    caseLimits: { en: 'limits that differ by case', zh: '各测试点不同的限制' },
    severalValidators: { en: 'several output validators', zh: '多个输出检查程序' },
    inputValidators: { en: 'the input validators, which only check the tests', zh: '输入校验器（只用来检查数据）' },
    languageList: { en: 'the list of allowed languages', zh: '允许使用的语言列表' },
    finerRules: {
      en: 'what submissions.yaml expects of single groups and of messages',
      zh: 'submissions.yaml 里对单个子任务和提示信息的要求',
    },
    scores: {
      en: 'the scoring rules; the problem is worth 100, all or nothing',
      zh: '计分规则；这道题改为全对得 100 分',
    },
    partialPoints: { en: "the checker's partial points", zh: '检查程序给出的部分分' },
    teaching: { en: 'the hints and the input description', zh: '提示和输入描述' },
  },
  headings: {
    input: { en: 'Input', zh: '输入格式' },
    output: { en: 'Output', zh: '输出格式' },
    interaction: { en: 'Interaction', zh: '交互方式' },
    scoring: { en: 'Scoring', zh: '计分' },
    notes: { en: 'Notes', zh: '说明' },
  },
  texMacro: (name: string): Text => ({
    en: `The TeX macro ${name} is not understood. Check the statement.`,
    zh: `无法转换 TeX 宏 ${name}。请检查题面。`,
  }),
  texUnread: { en: 'The TeX could not be converted, and is kept as it is.', zh: 'TeX 无法转换，已按原样保留。' },
  noPicture: (name: string): Text => ({
    en: `The statement's file ${name} is not in the package.`,
    zh: `题面用到的文件 ${name} 不在题目包里。`,
  }),
  onlyPdf: { en: 'The statement is a PDF; it is in the folder files/.', zh: '题面是 PDF，放在 files/ 文件夹里。' },
  onlySamples: { en: 'It has no tests but its samples.', zh: '除了样例，它没有其他测试数据。' },
  partialIsNotAccepted: {
    en: "A partial score shows here with the verdict of the first failed case, where the package's own judge says accepted.",
    zh: '得到部分分时，这里显示第一个未通过的测试点的结果，而原评测系统会显示通过。',
  },
  subtasksSummed: {
    en: 'The data does not say how subtasks score, so each case scores by itself. For all or nothing, write "scoring: min" and set the points in problem.yaml.',
    zh: '数据里没有子任务的计分方式，所以每个测试点单独计分。如需捆绑测试，请在 problem.yaml 里改为 "scoring: min" 并设置分值。',
  },
  noLimits: sentences(
    { en: 'The files give no limit, so it is 1 s and 256 MB.', zh: '文件里没有给出限制，所以使用 1 s 和 256 MB。' },
    IN_SETTINGS,
  ),
  noTimeLimit: sentences(
    {
      en: 'It gives no time limit and has no solution that runs here, so the limit is 1 s.',
      zh: '它没有给出时限，也没有能在本机运行的解法，所以时限定为 1 s。',
    },
    IN_SETTINGS,
  ),
  derivedTime: (limitMs: number, slowestMs: number, multiplier: number): Text => ({
    en: `It gives no time limit. Its rule makes that ${duration(limitMs)} here: ${multiplier} × the slowest run, ${duration(slowestMs)}, rounded up.`,
    zh: `它没有给出时限。按它的规则，本机的时限是 ${duration(limitMs)}：最慢用时 ${duration(slowestMs)} 的 ${multiplier} 倍，向上取整。`,
  }),
  guessedTolerance: sentences(
    { en: 'The answers have decimals, so an error of 1e-6 is allowed.', zh: '答案里有小数，所以允许 1e-6 的误差。' },
    IN_SETTINGS,
  ),
  roundedLimits: { en: 'Memory and output limits are rounded up to whole MB.', zh: '内存和输出限制已向上取整到 MB。' },
  hidesPackaged: (id: string): Text => ({
    en: `The course has a problem called ${id} too. In problems/, this one hides it and shares its history; --id gives another name.`,
    zh: `课程里也有叫 ${id} 的题。放在 problems/ 里时，这道题会盖住它并共用提交记录；可以用 --id 另取名字。`,
  }),
  exists: {
    en: 'This problem exists already, and was left alone. Import under another name with --id NAME, or add --replace.',
    zh: '这道题已经存在，没有改动它。请用 --id 名字 另取一个名字，或加上 --replace。',
  },
  targetExists: {
    en: 'This exists already, and was left alone. Name another with --to.',
    zh: '它已经存在，没有改动它。请用 --to 另选一个位置。',
  },
  setAside: (path: string): Text => ({
    en: `The folder that it replaces is kept as ${path}.`,
    zh: `被替换的文件夹保留在 ${path}。`,
  }),
  oneId: (count: number): Text => ({
    en: `This holds ${count} problems, and --id names one. Leave it out, or import one problem.`,
    zh: `这里有 ${count} 道题，而 --id 只能给一道题取名。请去掉它，或只导入一道题。`,
  }),
  descriptionTemplate: [
    '# For `judge stress`, describe the input. 如需对拍，请描述输入格式：',
    '# input: |',
    '#   n: 1..100',
    '#   a: array n of 1..1000',
    '',
  ].join('\n'),
  importing: (id: string): Text => ({ en: `Importing ${id}…`, zh: `正在导入 ${id}…` }),
  notImported: { en: 'Not imported: ', zh: '未导入：' },
  contents: (cases: number, solutions: number): Text => ({
    en: counted(cases, 'case') + (solutions > 0 ? `, ${counted(solutions, 'solution')}` : ''),
    zh: `${cases} 个测试点${solutions > 0 ? `，${solutions} 份解法` : ''}`,
  }),
  done: (count: number, refused: number, name: string, checkable: boolean): Text => ({
    en: `Imported ${counted(count, 'problem')}${refused > 0 ? `, and refused ${refused}` : ''}. \`judge start ${name}\` begins${checkable ? `, and \`judge verify ${name}\` checks the import` : ''}.`,
    zh: `已导入 ${count} 道题${refused > 0 ? `，另有 ${refused} 道未导入` : ''}。用 \`judge start ${name}\` 开始做题${checkable ? `，用 \`judge verify ${name}\` 检查导入是否正确` : ''}。`,
  }),
  exported: (path: string, cases: number): Text => ({
    en: `Wrote ${path}, with ${counted(cases, 'case')}.`,
    zh: `已导出到 ${path}，共 ${cases} 个测试点。`,
  }),
  listening: (port: number): Text => ({
    en: `Listening on http://127.0.0.1:${port}. Open a problem or a contest in your browser, and click Competitive Companion's green +. Ctrl-C stops.\nOnly the samples arrive, and no checker: passing here is not yet passing there. \`judge cases PROBLEM --add\` adds a case.`,
    zh: `正在监听 http://127.0.0.1:${port}。请在浏览器里打开题目或比赛，点击 Competitive Companion 的绿色加号。按 Ctrl-C 退出。\n收到的只有样例，也没有检查程序：在这里通过不代表在原网站能通过。\`judge cases 题目 --add\` 可以添加测试点。`,
  }),
  receivedBefore: { en: 'here already, and left alone', zh: '之前已收到，没有改动' },
};
