import type { Text } from '../model/text.js';
import { size } from './quantity.js';

export const serverText = {
  serving: {
    en: 'Pocket Judge is at this address. Keep it to yourself: it can run programs as you. Ctrl-C stops.',
    zh: 'Pocket Judge 的网页在下面这个地址。请不要发给别人：通过它可以用你的身份运行程序。按 Ctrl-C 退出。',
  },
  forbidden: {
    en: 'Open the whole address that `judge web` printed, token included. It changes at each start.',
    zh: '请打开 `judge web` 显示的完整地址（包括 token）。每次启动时地址都会变。',
  },
  badRequest: { en: 'The judge did not understand the page. Reload it.', zh: '评测机没能理解网页的请求。请刷新页面。' },
  noSuchRival: (name: string): Text => ({
    en: `${name} is no longer in solutions/. Choose another program to stress against.`,
    zh: `solutions/ 里已经没有 ${name} 了。请另选一个对拍对象。`,
  }),
  busy: {
    en: 'Too many runs are waiting for their turn. Try again in a moment.',
    zh: '排队等待运行的程序太多了。请稍后再试。',
  },
  tooLarge: (limit: number): Text => ({
    en: `The page can send at most ${size(limit)} at once. For a larger input, use \`judge run PROBLEM --input FILE\`.`,
    zh: `网页一次最多发送 ${size(limit)}。更大的输入请用 \`judge run 题目 --input 文件\`。`,
  }),
  outsideWorkspace: {
    en: 'This is a link that leads out of the workspace, so the page does not open it. Put the file itself in solutions/.',
    zh: '这是一个指向工作区之外的链接，网页不会打开它。请把文件本身放进 solutions/。',
  },
  portInUse: (ports: readonly number[]): Text => ({
    en: `Port ${ports.join(', ')} is in use or not allowed. Close the program that has it, or choose another with --port N.`,
    zh: `端口 ${ports.join('、')} 已被占用或不允许使用。请关闭占用它的程序，或用 --port 端口号 换一个。`,
  }),
};
