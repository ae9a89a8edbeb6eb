/*
 * The first process inside a sandbox: `launcher --inside PROCESSES USER PROGRAM...`. From outside, a program's
 * figures and its signal are lost in bubblewrap's, so this starts it, waits, and writes
 * "STATUS CPU_US WALL_US PEAK_KB" to a descriptor that the program never holds. The limits are enforced from
 * outside, where the program cannot reach. Nothing inside can signal process 1, and when it ends all else does.
 */
#include "launcher.h"

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define UNLESS(test, value, skipped) BPF_JUMP(BPF_JMP | (test) | BPF_K, (value), 0, (skipped))
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define ABSENT(call) UNLESS(BPF_JEQ, (call), 1), FAIL(ENOSYS)

enum { IO_URING_SETUP = 425, CLONE3 = 435, MEMFD_SECRET = 447, X32_CALLS = 0x40000000 };
enum { NOBODY = 65534, MOST_FILES = 512 };

static int restrict_calls(void) {
  struct sock_filter rules[] = {
      LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0), FAIL(ENOSYS),
      LOAD(nr), UNLESS(BPF_JGE, X32_CALLS, 1), FAIL(ENOSYS),
      /* Memory that no process is charged for. */
      ABSENT(SYS_memfd_create), ABSENT(MEMFD_SECRET), ABSENT(SYS_shmget), ABSENT(SYS_msgget), ABSENT(SYS_semget),
      ABSENT(SYS_mq_open), ABSENT(IO_URING_SETUP),
      ABSENT(SYS_add_key), ABSENT(SYS_keyctl), ABSENT(SYS_request_key), ABSENT(SYS_ptrace), ABSENT(SYS_bpf),
      /* A new user namespace could mount a folder of any size. */
      ABSENT(SYS_unshare), ABSENT(CLONE3),
      UNLESS(BPF_JEQ, SYS_clone, 4), LOAD(args[0]), UNLESS(BPF_JSET, CLONE_NEWUSER, 1), FAIL(EPERM), ALLOW,
      /* Another process's limits: those of process 1, say. */
      UNLESS(BPF_JEQ, SYS_prlimit64, 4), LOAD(args[0]), UNLESS(BPF_JEQ, 0, 1), ALLOW, FAIL(EPERM),
      /* The CPU time of children is never added up if SIGCHLD is ignored. Runtimes insist that the call succeeds. */
      UNLESS(BPF_JEQ, SYS_rt_sigaction, 3), LOAD(args[0]), UNLESS(BPF_JEQ, SIGCHLD, 1), FAIL(0),
      ALLOW,
  };
  struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

static int fix_limit(int resource, rlim_t most) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) != 0) return 0;
  limit.rlim_max = limit.rlim_cur = most < limit.rlim_cur ? most : limit.rlim_cur;
  return setrlimit(resource, &limit) == 0;
}

/* The process limit does not bind root, and counts by user: so root's runs each become a user of their own. */
static int leave_root(uid_t user) {
  if (getuid() != 0) return 1;
  return setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && (setuid(user) == 0 || setuid(NOBODY) == 0);
}

int run_inside(char **arguments) {
  int failure[2], status = 0, ended_status;
  /* So that a program of the same user cannot open our descriptors or our memory through /proc. */
  if (prctl(PR_SET_DUMPABLE, 0) != 0 || fcntl(REPORT_DESCRIPTOR, F_SETFD, FD_CLOEXEC) != 0) return 1;
  if (pipe2(failure, O_CLOEXEC) != 0) return 1;
  long long started_us = now_us(), wall_us = 0;
  pid_t program = fork();
  if (program == 0) {
    if (leave_root((uid_t)atol(arguments[1])) && fix_limit(RLIMIT_NPROC, (rlim_t)atol(arguments[0])) &&
        fix_limit(RLIMIT_NOFILE, MOST_FILES) && fix_limit(RLIMIT_FSIZE, RLIM_INFINITY) && fix_limit(RLIMIT_CORE, 0) &&
        restrict_calls())
      execv(arguments[2], arguments + 2);
    perror(arguments[2]);
    _exit(write(failure[1], "!", 1) != 1);
  }
  char failed;
  close(failure[1]);
  if (program < 0 || read(failure[0], &failed, 1) > 0) return 1;
  for (pid_t ended; (ended = waitpid(-1, &ended_status, __WALL)) > 0;) {
    if (ended != program) continue;
    status = ended_status;
    wall_us = now_us() - started_us;
    kill(-1, SIGKILL);
  }
  struct rusage usage;
  getrusage(RUSAGE_CHILDREN, &usage);
  return dprintf(REPORT_DESCRIPTOR, "%d %lld %lld %ld", status, cpu_us_of(&usage), wall_us, usage.ru_maxrss) < 0;
}

#else
int run_inside(char **arguments) {
  (void)arguments;
  return 1;
}
#endif
