#ifndef LAUNCHER_H
#define LAUNCHER_H

#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#include <signal.h>
#include <sys/types.h>

typedef struct {
  long long id;
  const char *folder, *input, *output, *errors;
  long long cpu_ms, wall_ms, memory_kb, output_bytes, stack_bytes;
  char **arguments, **environment;
} Request;

typedef struct {
  long long cpu_us, resident_kb;
  int processes;
} Usage;

/* Set by SIGTERM, which is blocked except inside pselect. */
extern volatile sig_atomic_t asked_to_stop;

/* supervise.c: runs one request and writes its reply. */
void supervise(const Request *request);

/* tree.c: each of these looks at all descendants of the calling process; `program` is its first child. */
Usage tree_usage(pid_t program);
long long tree_unshared_kb(pid_t program);
long long tree_queued_us(pid_t program);
void tree_kill(pid_t program);

/* capture.c: keeps the start and the end of a stream of any length. */
int capture_drain(int descriptor);
long long capture_save(const char *path);

#endif
