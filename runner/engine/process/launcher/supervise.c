/*
 * Each run, from start to reply. The reply is "ID error ERRNO", or
 * "ID STOPPED_AT EXIT_CODE SIGNAL CPU_US WALL_US PEAK_KB OUTPUT_BYTES STDERR_BYTES STACK_BYTES".
 */
#include "launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

enum { POLL_US = 5000, DRAIN_PAUSE_US = 500, SWEEP_ROUNDS = 2000, LONGEST_GRACE_US = 10000000, PAUSE_US = 1000000 };

typedef struct {
  pid_t program;
  int input, output, errors[2], failure[2], report[2];
  /* The last poll: all that is known of a sandboxed program that had to be stopped. */
  Usage polled;
  long long started_us, wall_us, cpu_us, peak_kb;
  int was_over_memory, polls_closed;
} Run;

long long now_us(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

long long cpu_us_of(const struct rusage *usage) {
  return (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000000LL + usage->ru_utime.tv_usec + usage->ru_stime.tv_usec;
}

static int wrappers_of(const Request *request) { return request->sandboxed ? 2 : 0; }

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

/* The stack that a program can have: the shell's hard limit may be lower than what is wanted. Only Linux goes by it. */
static long long stack_allowed(long long wanted) {
#ifdef __linux__
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_max >= (rlim_t)wanted) return wanted;
  struct rlimit raised = {limit.rlim_cur, (rlim_t)wanted};
  if (setrlimit(RLIMIT_STACK, &raised) != 0) return (long long)limit.rlim_max;
#endif
  return wanted;
}

static int open_pipe(int ends[2]) {
  if (pipe(ends) != 0) return 0;
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  return 1;
}

/* A file; or, in an interactive problem, a socket on which the judge is listening. */
static int open_stream(const char *path, int flags) {
  int stream = open(path, flags | O_CLOEXEC, 0600);
  if (stream >= 0 || (errno != ENXIO && errno != EOPNOTSUPP)) return stream;
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  strncpy(address.sun_path, path, sizeof address.sun_path - 1);
  stream = socket(AF_UNIX, SOCK_STREAM, 0);
  if (stream >= 0) fcntl(stream, F_SETFD, FD_CLOEXEC);
  if (stream < 0 || connect(stream, (struct sockaddr *)&address, sizeof address) == 0) return stream;
  close(stream);
  return -1;
}

/* A file in memory. A program can seek in it, map it and reopen it, as it can any input file. */
static int open_text(const char *text) {
#if defined(__linux__) && defined(SYS_memfd_create)
  int file = (int)syscall(SYS_memfd_create, "input", 1 /* MFD_CLOEXEC */);
#else
  int file = -1;
#endif
  /* Kernels before 3.17 and WSL 1 have no such files. */
  if (file < 0) {
    char name[] = "/tmp/pocket-judge-input-XXXXXX";
    if ((file = mkstemp(name)) < 0) return -1;
    unlink(name);
    fcntl(file, F_SETFD, FD_CLOEXEC);
  }
  size_t length = strlen(text);
  if (pwrite(file, text, length, 0) == (ssize_t)length) return file;
  close(file);
  errno = ENOSPC;
  return -1;
}

static void become_program(const Request *request, const int streams[3], int failure, int report) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  for (int stream = 0; stream < 3; stream++) dup2(streams[stream], stream);
  if (report >= 0) dup2(report, REPORT_DESCRIPTOR);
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
  run->input = request->input[0] ? open_stream(request->input, O_RDONLY) : open_text(request->input_text);
  if (run->input < 0) return errno;
  run->output = open_stream(request->output, O_WRONLY | O_CREAT | O_TRUNC);
  if (run->output < 0 || !open_pipe(run->errors) || !open_pipe(run->failure)) return errno;
  fcntl(run->errors[0], F_SETFL, O_NONBLOCK);
  if (request->sandboxed) {
    if (!open_pipe(run->report)) return errno;
    fcntl(run->report[0], F_SETFL, O_NONBLOCK);
    /* It may run as another user, and reopen /dev/stdin and the like. */
    fchmod(run->input, 0444), fchmod(run->output, 0666), fchmod(run->errors[1], 0666);
  }
  /* errors[1] stays open here too, so that the program's exit wakes us once, by SIGCHLD. */
  const int streams[3] = {run->input, run->output, run->errors[1]};
  run->started_us = now_us();
#ifdef __linux__
  pid_t program = vfork();
#else
  pid_t program = fork();
#endif
  if (program == 0) become_program(request, streams, run->failure[1], run->report[1]);
  if (program < 0) return errno;
  run->program = program;
  close(run->failure[1]);
  run->failure[1] = -1;
  int error = 0;
  if (read(run->failure[0], &error, sizeof error) > 0) waitpid(program, NULL, 0);
  return error;
}

static void close_streams(const Run *run) {
  const int all[] = {run->input, run->output, run->errors[0], run->errors[1],
                     run->failure[0], run->failure[1], run->report[0], run->report[1]};
  for (size_t index = 0; index < sizeof all / sizeof *all; index++)
    if (all[index] >= 0) close(all[index]);
}

static int over_memory(const Request *request, Run *run, Usage usage) {
  long long held_kb = usage.resident_kb;
  /* Forked processes share pages, and a sum taken during a fork can be off: look closer, and twice. */
  if (usage.processes > 1 && held_kb > request->memory_kb) held_kb = tree_unshared_kb(run->program, wrappers_of(request));
  int over = held_kb > request->memory_kb;
  int certain = over && (usage.processes == 1 || run->was_over_memory);
  run->was_over_memory = over;
  if (certain) run->peak_kb = run->polled.resident_kb = held_kb;
  return certain;
}

static const char *limit_passed(const Request *request, Run *run) {
  Usage usage = run->polled = tree_usage(run->program, wrappers_of(request));
  if (size_of(run->output) > request->output_bytes) return "output";
  if (over_memory(request, run, usage)) return "memory";
  if (usage.cpu_us > request->cpu_ms * 1000) return "time";
  /* Time spent queuing for a processor is the machine's doing, not the program's. */
  long long overtime_us = now_us() - run->started_us - request->wall_ms * 1000;
  if (overtime_us <= 0) return NULL;
  overtime_us -= tree_queued_us(run->program);
  /* A wait that is still going on has not been counted yet. */
  return overtime_us > LONGEST_GRACE_US || (overtime_us > 0 && !tree_is_busy(run->program)) ? "wall" : NULL;
}

/*
 * Our copy of a socket, and the sandbox's, hide that the program has closed its stdout. A byte back along its stdin
 * tells the judge that this end of the output is not the program's end. A poll during a fork can be off, so two agree.
 */
static void pass_on_closing(const Request *request, Run *run) {
  if (run->polls_closed == 2) return;
  run->polls_closed = tree_has_closed(run->program, wrappers_of(request), run->output) ? run->polls_closed + 1 : 0;
  if (run->polls_closed < 2) return;
  shutdown(run->output, SHUT_WR);
  write_fully(run->input, ".", 1);
}

/* Leaves the program unreaped, so that its id still names its process group. */
static int has_ended(pid_t program) {
  siginfo_t info;
  memset(&info, 0, sizeof info);
  return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* Anything on the socket during a run, its closing included, is an order to stop. */
static const char *watch(const Request *request, Run *run, int socket) {
  sigset_t none;
  sigemptyset(&none);
  int errors = run->errors[0];
  long long next_poll_us = now_us() + POLL_US, looked_us = now_us();
  for (int drained = 0;;) {
    /* Pausing after a read batches a chatty program's writes, each of which would otherwise wake us. */
    struct timespec timeout = {0, (drained ? DRAIN_PAUSE_US : POLL_US) * 1000L};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(socket, &readable);
    if (!drained) FD_SET(errors, &readable);
    int ready = pselect((errors > socket ? errors : socket) + 1, &readable, NULL, NULL, &timeout, &none);
    /* So long a gap between two looks means that the machine slept, which is not the program's time. */
    long long gap_us = now_us() - looked_us;
    looked_us += gap_us;
    if (gap_us > PAUSE_US) run->started_us += gap_us;
    if (has_ended(run->program)) return "none";
    if (ready > 0 && FD_ISSET(socket, &readable)) return "stop";
    drained = ready > 0 && capture_drain(errors);
    if (now_us() < next_poll_us) continue;
    const char *limit = limit_passed(request, run);
    if (limit) return limit;
    pass_on_closing(request, run);
    next_poll_us = now_us() + POLL_US;
  }
}

/* As waitpid, adding what the process used to the run's figures. */
static pid_t reap(Run *run, pid_t process, int *status, int options) {
  struct rusage usage;
  pid_t ended = wait4(process, status, options, &usage);
  if (ended <= 0) return ended;
  run->cpu_us += cpu_us_of(&usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  if (usage.ru_maxrss > run->peak_kb) run->peak_kb = usage.ru_maxrss;
  return ended;
}

/* Returns the program's wait status once nothing that it started is left. */
static int end_everything(Run *run) {
  int status = 0;
  kill(-run->program, SIGKILL);
  kill(run->program, SIGKILL);
  reap(run, run->program, &status, 0);
  for (int round = 0; round < SWEEP_ROUNDS;) {
    pid_t orphan = reap(run, -1, NULL, WNOHANG);
    if (orphan < 0) break;
    if (orphan > 0) continue;
    tree_kill(run->program);
    usleep(1000);
    round++;
  }
  return status;
}

/* Puts the program's own status and figures in place of bubblewrap's. Fails if the sandbox never started it. */
static int take_report(Run *run, int was_stopped, int *status) {
  char report[LONGEST_REPLY] = {0};
  if (was_stopped) {
    run->cpu_us = run->polled.cpu_us;
    run->peak_kb = run->polled.resident_kb;
    return 1;
  }
  return read(run->report[0], report, sizeof report - 1) > 0 &&
         sscanf(report, "%d %lld %lld %lld", status, &run->cpu_us, &run->wall_us, &run->peak_kb) == 4;
}

static void run_request(const Request *request, int socket) {
  Run run = {.input = -1, .output = -1, .errors = {-1, -1}, .failure = {-1, -1}, .report = {-1, -1}};
  char reply[LONGEST_REPLY];
  long long stack_bytes = stack_allowed(request->stack_bytes);
  tree_forget();
  int length, error = start(request, &run);
  if (error) {
    length = snprintf(reply, sizeof reply, "%lld error %d\n", request->id, error);
  } else {
    const char *stopped_at = watch(request, &run, socket);
    run.wall_us = now_us() - run.started_us;
    int status = end_everything(&run);
    capture_drain(run.errors[0]);
    if (request->sandboxed && !take_report(&run, strcmp(stopped_at, "none") != 0, &status)) stopped_at = "unsandboxed";
    if (!request->sandboxed && run.polled.seen_us > run.cpu_us) run.cpu_us = run.polled.seen_us;
    length = snprintf(reply, sizeof reply, "%lld %s %d %d %lld %lld %lld %lld %lld %lld\n", request->id, stopped_at,
                      WIFEXITED(status) ? WEXITSTATUS(status) : -1, WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                      run.cpu_us, run.wall_us, run.peak_kb, size_of(run.output), capture_save(request->errors), stack_bytes);
  }
  write_fully(socket, reply, (size_t)length);
  close_streams(&run);
}

static Request read_request(Frame *frame) {
  Request request = {.id = frame_number(frame)};
  frame_field(frame); /* How many at once is the launcher's business. */
  request.folder = frame_field(frame);
  request.input = frame_field(frame);
  request.input_text = frame_field(frame);
  request.output = frame_field(frame);
  request.errors = frame_field(frame);
  request.cpu_ms = frame_number(frame);
  request.wall_ms = frame_number(frame);
  request.memory_kb = frame_number(frame);
  request.output_bytes = frame_number(frame);
  request.stack_bytes = frame_number(frame);
  capture_start(frame_number(frame));
  request.sandboxed = (int)frame_number(frame);
  request.arguments = frame_list(frame);
  request.environment = frame_list(frame);
  return request;
}

void supervise(int socket) {
#ifdef __linux__
  /* Orphans come to us, even those that left the process group. */
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  for (Frame frame; frame_read(socket, &frame); free(frame.bytes)) {
    /* A stop has done its work, or has come too late, by the time it is read here. */
    if (strcmp(frame_field(&frame), "run") != 0) continue;
    Request request = read_request(&frame);
    run_request(&request, socket);
    free(request.arguments);
    free(request.environment);
  }
}
