/* What a program and its descendants are using right now. Linux sees the whole tree; macOS its process group. */
#include "launcher.h"

#include <stdio.h>
#include <unistd.h>

#ifdef __linux__
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_PROCESSES = 4096 };

typedef struct {
  pid_t id;
  int parent;
  char state;
  long long own_ticks, cpu_ticks, virtual_bytes, resident_pages;
} Process;

/* Entry 0 is the supervisor; a parent comes before its children. */
static Process tree[MOST_PROCESSES];
static int tree_size;

static const char *read_proc(pid_t process, const char *thread, const char *name) {
  static char content[32768];
  char path[320];
  if (thread) snprintf(path, sizeof path, "/proc/%d/task/%s/%s", process, thread, name);
  else snprintf(path, sizeof path, "/proc/%d/%s", process, name);
  int descriptor = open(path, O_RDONLY);
  ssize_t count = descriptor < 0 ? 0 : read(descriptor, content, sizeof content - 1);
  if (descriptor >= 0) close(descriptor);
  content[count > 0 ? count : 0] = 0;
  return content;
}

static long long sum_over_threads(int index, const char *name, long long (*visit)(int, const char *)) {
  char path[64];
  long long sum = 0;
  snprintf(path, sizeof path, "/proc/%d/task", tree[index].id);
  DIR *threads = opendir(path);
  if (!threads) return 0;
  for (struct dirent *thread; (thread = readdir(threads));)
    if (thread->d_name[0] != '.') sum += visit(index, read_proc(tree[index].id, thread->d_name, name));
  closedir(threads);
  return sum;
}

static long long add_children(int parent, const char *list) {
  char *rest;
  for (long id; tree_size < MOST_PROCESSES && (id = strtol(list, &rest, 10)) > 0; list = rest)
    tree[tree_size++] = (Process){.id = (pid_t)id, .parent = parent};
  return 0;
}

static void read_status(Process *process) {
  const char *fields = strrchr(read_proc(process->id, NULL, "stat"), ')');
  long long own_user, own_system, reaped_user, reaped_system;
  if (fields && sscanf(fields, ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %*s %*s %*s %lld %lld",
                       &process->state, &own_user, &own_system, &reaped_user, &reaped_system,
                       &process->virtual_bytes, &process->resident_pages) == 7) {
    process->own_ticks = own_user + own_system;
    process->cpu_ticks = process->own_ticks + reaped_user + reaped_system;
  }
}

static void scan(pid_t program) {
  tree[0] = (Process){.id = getpid()};
  tree_size = 1;
  sum_over_threads(0, "children", add_children);
  /* Some kernels do not list children. */
  if (tree_size == 1 && getpgid(program) == program) tree[tree_size++] = (Process){.id = program};
  for (int index = 1; index < tree_size; index++) {
    read_status(&tree[index]);
    sum_over_threads(index, "children", add_children);
  }
}

/* Between vfork and exec, as in system(), a child shows its sleeping parent's memory as its own. */
static int borrows_memory(const Process *process) {
  const Process *parent = &tree[process->parent];
  return parent->state == 'D' && parent->virtual_bytes == process->virtual_bytes;
}

/* When a program ignores SIGCHLD, the kernel adds its children's time to nobody's. So it is also added up here. */
static Process seen[MOST_PROCESSES];
static int seen_count;

void tree_forget(void) { seen_count = 0; }

static long long seen_ticks(void) {
  for (int index = 1; index < tree_size; index++) {
    int at = 0;
    while (at < seen_count && seen[at].id != tree[index].id) at++;
    if (at == seen_count && seen_count < MOST_PROCESSES) seen[seen_count++] = tree[index];
    else if (at < seen_count && tree[index].own_ticks > seen[at].own_ticks) seen[at] = tree[index];
  }
  long long total = 0;
  for (int at = 0; at < seen_count; at++) total += seen[at].own_ticks;
  return total;
}

Usage tree_usage(pid_t program, int wrappers) {
  scan(program);
  Usage usage = {.processes = tree_size - 1 - wrappers};
  for (int index = 1; index < tree_size; index++) {
    usage.cpu_us += tree[index].cpu_ticks * 1000000 / sysconf(_SC_CLK_TCK);
    if (index > wrappers && !borrows_memory(&tree[index]))
      usage.resident_kb += tree[index].resident_pages * (getpagesize() / 1024);
  }
  usage.seen_us = seen_ticks() * 1000000 / sysconf(_SC_CLK_TCK);
  if (usage.seen_us > usage.cpu_us) usage.cpu_us = usage.seen_us;
  return usage;
}

long long tree_unshared_kb(pid_t program, int wrappers) {
  scan(program);
  long long total = 0;
  for (int index = 1 + wrappers; index < tree_size; index++) {
    if (borrows_memory(&tree[index])) continue;
    const char *share = strstr(read_proc(tree[index].id, NULL, "smaps_rollup"), "\nPss:");
    total += share ? atoll(share + 5) : tree[index].resident_pages * (getpagesize() / 1024);
  }
  return total;
}

static long long queued_ns(int index, const char *statistics) {
  long long nanoseconds = 0;
  (void)index;
  sscanf(statistics, "%*s %lld", &nanoseconds);
  return nanoseconds;
}

long long tree_queued_us(pid_t program) {
  scan(program);
  long long total = 0;
  for (int index = 1; index < tree_size; index++) total += sum_over_threads(index, "schedstat", queued_ns);
  return total / 1000;
}

static long long is_busy(int index, const char *status) {
  const char *fields = strrchr(status, ')');
  (void)index;
  return fields && fields[1] && (fields[2] == 'R' || fields[2] == 'D');
}

/* Whether any thread is ready to run, or waiting for the disk. */
int tree_is_busy(pid_t program) {
  scan(program);
  for (int index = 1; index < tree_size; index++)
    if (sum_over_threads(index, "stat", is_busy) > 0) return 1;
  return 0;
}

static int may_hold(pid_t process, const struct stat *stream) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/fd", process);
  DIR *descriptors = opendir(path);
  if (!descriptors) return 1;
  int holds = 0;
  struct stat status;
  for (struct dirent *each; !holds && (each = readdir(descriptors));)
    holds = fstatat(dirfd(descriptors), each->d_name, &status, 0) != 0 ||
            (status.st_dev == stream->st_dev && status.st_ino == stream->st_ino);
  closedir(descriptors);
  return holds;
}

/* Whether it is waiting, with every copy of the stream closed. One that is exiting has closed them too, but runs. */
int tree_has_closed(pid_t program, int wrappers, int stream) {
  struct stat status;
  if (fstat(stream, &status) != 0 || !S_ISSOCK(status.st_mode)) return 0;
  scan(program);
  for (int index = 1 + wrappers; index < tree_size; index++)
    if (tree[index].state != 'S' || may_hold(tree[index].id, &status)) return 0;
  return tree_size > 1 + wrappers;
}

void tree_kill(pid_t program) {
  scan(program);
  for (int index = 1; index < tree_size; index++) kill(tree[index].id, SIGKILL);
}

#elif defined(__APPLE__)
#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/proc_info.h>

void tree_forget(void) {}

Usage tree_usage(pid_t program, int wrappers) {
  (void)wrappers;
  pid_t group[1024];
  int count = proc_listpids(PROC_PGRP_ONLY, (uint32_t)program, group, sizeof group) / (int)sizeof *group;
  mach_timebase_info_data_t unit;
  mach_timebase_info(&unit);
  Usage usage = {0};
  for (int index = 0; index < count; index++) {
    struct proc_taskinfo task;
    if (proc_pidinfo(group[index], PROC_PIDTASKINFO, 0, &task, sizeof task) != sizeof task) continue;
    usage.cpu_us += (long long)((task.pti_total_user + task.pti_total_system) * unit.numer / unit.denom / 1000);
    usage.resident_kb += (long long)(task.pti_resident_size / 1024);
    usage.processes++;
  }
  return usage;
}

long long tree_unshared_kb(pid_t program, int wrappers) { return tree_usage(program, wrappers).resident_kb; }

/* macOS does not say how long a process has queued. */
long long tree_queued_us(pid_t program) {
  (void)program;
  return 0;
}

int tree_is_busy(pid_t program) {
  (void)program;
  return 0;
}

int tree_has_closed(pid_t program, int wrappers, int stream) {
  (void)program, (void)wrappers, (void)stream;
  return 0;
}

void tree_kill(pid_t program) { kill(-program, SIGKILL); }

#else
#error "The launcher can measure running programs only on Linux and macOS."
#endif
