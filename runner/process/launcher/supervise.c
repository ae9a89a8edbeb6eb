/*
 * One run, from start to reply. The reply is "ID error ERRNO", or
 * "ID STOPPED_AT EXIT_CODE SIGNAL CPU_US WALL_US PEAK_KB OUTPUT_BYTES STDERR_BYTES".
 */
#include "launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { POLL_US = 5000, DRAIN_PAUSE_US = 500, SWEEP_ROUNDS = 2000 };

typedef struct {
  pid_t program;
  int output, errors;
  long long started_us, polled_peak_kb;
  int was_over_memory;
} Run;

static long long now_us(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

static long long size_of(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) == 0 ? (long long)status.st_size : 0;
}

static void set_limit(int resource, long long wanted) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = (rlim_t)wanted < limit.rlim_max ? (rlim_t)wanted : limit.rlim_max;
  setrlimit(resource, &limit);
}

static int open_pipe(int ends[2]) {
  if (pipe(ends) != 0) return 0;
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  return 1;
}

static void become_program(const Request *request, const int streams[3], int failure) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  for (int stream = 0; stream < 3; stream++) dup2(streams[stream], stream);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_STACK, request->stack_bytes);
  set_limit(RLIMIT_FSIZE, request->output_bytes + 1);
  /* Only a backstop: it counts in whole seconds, and its signal can come early. */
  set_limit(RLIMIT_CPU, request->cpu_ms / 1000 + 2);
  if (chdir(request->folder) == 0) execve(request->arguments[0], request->arguments, request->environment);
  int error = errno;
  _exit(write(failure, &error, sizeof error) < 0 ? 126 : 127);
}

/* Returns 0, or the errno that kept the program from starting. */
static int start(const Request *request, Run *run) {
  int errors[2], failure[2];
  int input = open(request->input, O_RDONLY | O_CLOEXEC);
  if (input < 0) return errno;
  run->output = open(request->output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  if (run->output < 0 || !open_pipe(errors) || !open_pipe(failure)) return errno;
  run->errors = errors[0];
  fcntl(run->errors, F_SETFL, O_NONBLOCK);
  const int streams[3] = {input, run->output, errors[1]};
  run->started_us = now_us();
#ifdef __linux__
  pid_t program = vfork();
#else
  pid_t program = fork();
#endif
  if (program == 0) become_program(request, streams, failure[1]);
  if (program < 0) return errno;
  run->program = program;
  /* errors[1] stays open here, so that the program's exit wakes us once, by SIGCHLD. */
  close(failure[1]);
  int error = 0;
  if (read(failure[0], &error, sizeof error) > 0) waitpid(program, NULL, 0);
  return error;
}

static int over_memory(const Request *request, Run *run, Usage usage) {
  long long held_kb = usage.resident_kb;
  /* Forked processes share pages, and a sum taken during a fork can be off: look closer, and twice. */
  if (usage.processes > 1 && held_kb > request->memory_kb) held_kb = tree_unshared_kb(run->program);
  int over = held_kb > request->memory_kb;
  int certain = over && (usage.processes == 1 || run->was_over_memory);
  run->was_over_memory = over;
  if (certain) run->polled_peak_kb = held_kb;
  return certain;
}

static const char *limit_passed(const Request *request, Run *run) {
  Usage usage = tree_usage(run->program);
  if (size_of(run->output) > request->output_bytes) return "output";
  if (over_memory(request, run, usage)) return "memory";
  if (usage.cpu_us > request->cpu_ms * 1000) return "time";
  /* Time spent queuing for a processor is the machine's doing, not the program's. */
  long long overtime_us = now_us() - run->started_us - request->wall_ms * 1000;
  if (overtime_us > 0 && overtime_us > tree_queued_us(run->program)) return "wall";
  return NULL;
}

/* Leaves the program unreaped, so that its id still names its process group. */
static int has_ended(pid_t program) {
  siginfo_t info;
  memset(&info, 0, sizeof info);
  return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static const char *watch(const Request *request, Run *run, pid_t launcher) {
  sigset_t none;
  sigemptyset(&none);
  long long next_poll_us = now_us() + POLL_US;
  for (int drained = 0;;) {
    /* Pausing after a read batches a chatty program's writes, each of which would otherwise wake us. */
    struct timespec timeout = {0, (drained ? DRAIN_PAUSE_US : POLL_US) * 1000L};
    fd_set readable;
    FD_ZERO(&readable);
    if (!drained) FD_SET(run->errors, &readable);
    int ready = pselect(run->errors + 1, &readable, NULL, NULL, &timeout, &none);
    if (has_ended(run->program)) return "none";
    if (asked_to_stop || getppid() != launcher) return "stop";
    drained = ready > 0 && capture_drain(run->errors);
    if (now_us() < next_poll_us) continue;
    const char *limit = limit_passed(request, run);
    if (limit) return limit;
    next_poll_us = now_us() + POLL_US;
  }
}

/* Returns the program's wait status once nothing that it started is left. */
static int end_everything(pid_t program) {
  int status = 0;
  kill(-program, SIGKILL);
  kill(program, SIGKILL);
  waitpid(program, &status, 0);
  for (int round = 0; round < SWEEP_ROUNDS;) {
    pid_t orphan = waitpid(-1, NULL, WNOHANG);
    if (orphan < 0) break;
    if (orphan > 0) continue;
    tree_kill(program);
    usleep(1000);
    round++;
  }
  return status;
}

void supervise(const Request *request) {
  pid_t launcher = getppid();
#ifdef __linux__
  /* Orphans come to us, even those that left the process group. */
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  Run run = {0};
  char reply[256];
  int length, error = start(request, &run);
  if (error) {
    length = snprintf(reply, sizeof reply, "%lld error %d\n", request->id, error);
  } else {
    const char *stopped_at = watch(request, &run, launcher);
    long long wall_us = now_us() - run.started_us;
    int status = end_everything(run.program);
    capture_drain(run.errors);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    long long cpu_us = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL + usage.ru_utime.tv_usec +
                       usage.ru_stime.tv_usec;
    long long peak_kb = usage.ru_maxrss;
#ifdef __APPLE__
    peak_kb /= 1024;
#endif
    if (run.polled_peak_kb > peak_kb) peak_kb = run.polled_peak_kb;
    length = snprintf(reply, sizeof reply, "%lld %s %d %d %lld %lld %lld %lld %lld\n", request->id, stopped_at,
                      WIFEXITED(status) ? WEXITSTATUS(status) : -1, WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                      cpu_us, wall_us, peak_kb, size_of(run.output), capture_save(request->errors));
  }
  /* One short write, so that replies from several supervisors never interleave. */
  if (write(STDOUT_FILENO, reply, (size_t)length) != length) _exit(1);
}
