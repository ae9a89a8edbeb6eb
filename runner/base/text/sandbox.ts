import type { Text } from '../model/text.js';

export const sandboxText = {
  notInstalled: {
    en: 'The sandbox needs bubblewrap (bwrap), which was not found. Install it with: sudo apt install bubblewrap',
    zh: '沙箱需要 bubblewrap（bwrap），但没有找到它。安装命令：sudo apt install bubblewrap',
  },
  unsupported: {
    en: 'The sandbox needs Linux or WSL 2, with a C compiler and bubblewrap: sudo apt install gcc bubblewrap',
    zh: '沙箱需要 Linux 或 WSL 2，并装有 C 编译器和 bubblewrap：sudo apt install gcc bubblewrap',
  },
  failed: (detail: string): Text => ({
    en: `The sandbox could not be set up (${detail}). It needs bubblewrap 0.7 or later, and a system that allows namespaces; a container often does not.`,
    zh: `无法建立沙箱（${detail}）。它需要 0.7 或更新的 bubblewrap，并且系统允许使用命名空间（容器里通常不允许）。`,
  }),
  importedWithout: (why: Text): Text => ({
    en: `There is no sandbox here, so this imported problem's own programs run with your rights. Use it only if you trust its source. ${why.en}`,
    zh: `本机没有沙箱，这道导入的题目自带的程序会以你的权限运行。请只使用来源可信的题目。${why.zh}`,
  }),
  works: { en: 'Sandbox: works.', zh: '沙箱：可用。' },
};
