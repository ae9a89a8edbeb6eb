import type { Text } from '../model/text.js';
import { size } from './quantity.js';

const DISK_FULL: Text = {
  en: 'The disk is full. Free some space, or set TMPDIR to a folder on another disk.',
  zh: '磁盘已满。请清理出一些空间，或把 TMPDIR 设为其他磁盘上的文件夹。',
};
const FORBIDDEN: Text = {
  en: 'Permission denied. Check who may read and write it.',
  zh: '没有访问权限。请检查它的读写权限。',
};
const SYSTEM_ERRORS: Readonly<Record<string, Text>> = {
  ENOENT: { en: 'No such file or folder. Check the path.', zh: '找不到这个文件或文件夹。请检查路径。' },
  ENOTDIR: { en: 'Part of this path is not a folder. Check the path.', zh: '路径中有一部分不是文件夹。请检查路径。' },
  EISDIR: { en: 'This is a folder. Name a file.', zh: '这是一个文件夹。请指定一个文件。' },
  EROFS: { en: 'This disk is read-only. Choose another place.', zh: '这个磁盘是只读的。请换一个位置。' },
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
};

export const fileText = {
  diskFull: DISK_FULL,
  systemError: (code: string): Text =>
    SYSTEM_ERRORS[code] ?? {
      en: `The system refused with ${code}. Check the path and the disk, then try again.`,
      zh: `系统返回了错误 ${code}。请检查路径和磁盘后重试。`,
    },
  noRoomFor: {
    en: 'The disk is full, so this was not written. Free some space on that disk, then try again.',
    zh: '磁盘已满，所以没有写入。请在这个磁盘上清理出一些空间后重试。',
  },
  outputLost: (why: Text): Text => ({
    en: `The result could not be printed. ${why.en}`,
    zh: `无法输出结果。${why.zh}`,
  }),
  notAFile: { en: 'This is not an ordinary file. Name a file.', zh: '这不是一个普通文件。请指定一个文件。' },
  changedWhileRead: {
    en: 'This file changed while it was being read. Judge again.',
    zh: '这个文件在读取过程中被修改了。请重新评测。',
  },
  twoFiles: (other: string): Text => ({
    en: `"${other}" is here too, and only one can count. Keep one of them.`,
    zh: `同一文件夹里还有 "${other}"，只能有一个生效。请只保留一个。`,
  }),
  sourceTooLarge: (bytes: number, limit: number): Text => ({
    en: `This source is ${size(bytes)}, over the limit of ${size(limit)}. Check that it is the right file, or compute its tables instead of pasting them.`,
    zh: `源文件有 ${size(bytes)}，超过了 ${size(limit)} 的上限。请确认文件没选错；很大的表请用程序算出来，不要直接粘贴。`,
  }),
  tooLarge: (bytes: number, limit: number): Text => ({
    en: `This file is ${size(bytes)}, over the limit of ${size(limit)}. Make it smaller.`,
    zh: `这个文件有 ${size(bytes)}，超过了 ${size(limit)} 的上限。请把它改小。`,
  }),
  wouldOverwrite: {
    en: 'This file is not a report of ours, or has been changed since we wrote it, so it was left alone. Name another file, or delete this one.',
    zh: '这个文件不是评测机生成的报告，或者生成之后被修改过，所以没有覆盖它。请换一个文件名，或者先删除它。',
  },
};
