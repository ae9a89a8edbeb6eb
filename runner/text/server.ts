import type { Text } from '../model/text.js';

export const serverText = {
  portInUse: (ports: readonly number[]): Text => ({
    en: `Port ${ports.join(', ')} is in use or not allowed. Close the program that has it, or choose another with --port N.`,
    zh: `端口 ${ports.join('、')} 已被占用或不允许使用。请关闭占用它的程序，或用 --port 端口号 换一个。`,
  }),
};
