import type { Stray } from '../model/grading.js';
import { sentences, type Text } from '../model/text.js';
import { didYouMean } from './suggest.js';

const LAYOUT: Text = {
  en: 'STUDENT/PROBLEM.ext or STUDENT/PROBLEM/PROBLEM.ext',
  zh: '学生/题目.扩展名 或 学生/题目/题目.扩展名',
};

export const gradeText = {
  tooMany: (limit: number): Text => ({
    en: `This holds over ${limit} files, which is the limit. Grade it in parts.`,
    zh: `文件数超过了 ${limit} 个的上限。请分批评测。`,
  }),
  notAZip: {
    en: 'This is neither a folder nor a readable zip. Unpack it, and name the folder.',
    zh: '这既不是文件夹，也不是能读取的 zip。请先解压，再指定文件夹。',
  },
  nothingToGrade: (example: Stray | undefined): Text => ({
    en: `Nothing here can be graded. Lay the files out as ${LAYOUT.en}, with ids from \`judge list\`.${example ? ` For instance, ${example.file}: ${example.why.en}` : ''}`,
    zh: `这里没有可以评测的文件。请按 ${LAYOUT.zh} 存放，题目编号见 \`judge list\`。${example ? `例如 ${example.file}：${example.why.zh}` : ''}`,
  }),
  isLink: { en: 'It is a link or a device, not an ordinary file.', zh: '这是链接或设备，不是普通文件。' },
  unreadable: {
    en: 'It cannot be read: it is over 1 MB, encrypted, damaged or oddly named.',
    zh: '无法读取：它超过了 1 MB，或已加密、已损坏、文件名编码不对。',
  },
  noStudent: { en: "It is in no student's folder.", zh: '它不在任何学生的文件夹里。' },
  misnamed: (near: string | undefined): Text =>
    sentences(
      { en: 'Its name, extension or folder fits no problem.', zh: '文件名、扩展名或所在的文件夹与任何题目都对不上。' },
      ...(near ? [didYouMean(near)] : []),
    ),
  superseded: (file: string): Text => ({
    en: `${file} was judged instead, as the later saved.`,
    zh: `评测的是保存得更晚的 ${file}。`,
  }),
  title: { en: 'Class report', zh: '班级评测报告' },
  student: { en: 'Student', zh: '学生' },
  total: { en: 'Total', zh: '总分' },
  verdictOf: (problem: string): Text => ({ en: `${problem} verdict`, zh: `${problem} 结果` }),
  missing: { en: 'missing', zh: '未提交' },
  notJudged: { en: 'Files not judged', zh: '没有评测的文件' },
  judgeErrors: { en: 'Could not be judged', zh: '评测出错的文件' },
  failures: { en: "Each student's failures", zh: '每位学生的错误' },
  resumed: (count: number, total: number): Text => ({
    en: `${count} of ${total} results were kept from an earlier run.`,
    zh: `${total} 份结果中有 ${count} 份沿用了之前的评测。`,
  }),
};
