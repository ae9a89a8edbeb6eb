/*
 * Process model: the judge starts one launcher and sends it requests on stdin. For each, the launcher forks a
 * supervisor, which starts the program, enforces the limits, kills all that the program left, and writes a
 * one-line reply to stdout. Programs therefore descend from a tiny process: starting them is cheap and their
 * peak memory is their own.
 *
 * When stdin ends, however the judge ended, the launcher stops every supervisor and removes the scratch
 * folder named by its argument.
 *
 * A request is eight hex digits of length and then NUL-terminated fields: "stop" and an id; or "run", an id,
 * how many runs may be under way at once, and the rest of Request. A run waits in order for its turn, so the
 * judge can send ahead and no core idles while the judge reads a reply.
 */
#include "launcher.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_RUNS = 1024 };

volatile sig_atomic_t asked_to_stop;
static struct {
  pid_t supervisor;
  long long id;
} runs[MOST_RUNS];
static int run_count;

typedef struct Waiting {
  struct Waiting *next;
  long long id, at_once;
  char *fields, body[];
} Waiting;
static Waiting *queue;

static void on_signal(int number) {
  if (number == SIGTERM) asked_to_stop = 1;
}

static int read_fully(char *target, size_t length) {
  while (length > 0) {
    ssize_t count = read(STDIN_FILENO, target, length);
    if (count <= 0) return 0;
    target += count;
    length -= (size_t)count;
  }
  return 1;
}

static char *next_field(char **cursor) {
  char *field = *cursor;
  *cursor += strlen(field) + 1;
  return field;
}

static long long next_number(char **cursor) { return atoll(next_field(cursor)); }

static char **next_list(char **cursor) {
  size_t count = (size_t)next_number(cursor);
  char **list = calloc(count + 1, sizeof *list);
  if (!list) _exit(1);
  for (size_t index = 0; index < count; index++) list[index] = next_field(cursor);
  return list;
}

static void reply_lost(long long id, int error) { dprintf(STDOUT_FILENO, "%lld error %d\n", id, error); }

static void start_run(long long id, char *cursor) {
  pid_t supervisor = run_count < MOST_RUNS ? fork() : -1;
  if (supervisor < 0) {
    reply_lost(id, EAGAIN);
  } else if (supervisor > 0) {
    runs[run_count].supervisor = supervisor;
    runs[run_count++].id = id;
  } else {
    Request request = {.id = id};
    request.folder = next_field(&cursor);
    request.input = next_field(&cursor);
    request.output = next_field(&cursor);
    request.errors = next_field(&cursor);
    request.cpu_ms = next_number(&cursor);
    request.wall_ms = next_number(&cursor);
    request.memory_kb = next_number(&cursor);
    request.output_bytes = next_number(&cursor);
    request.stack_bytes = next_number(&cursor);
    request.arguments = next_list(&cursor);
    request.environment = next_list(&cursor);
    supervise(&request);
    _exit(0);
  }
}

static void start_waiting_runs(void) {
  while (queue && run_count < queue->at_once) {
    Waiting *first = queue;
    queue = first->next;
    start_run(first->id, first->fields);
    free(first);
  }
}

static void stop_run(long long id) {
  for (int index = 0; index < run_count; index++)
    if (runs[index].id == id) kill(runs[index].supervisor, SIGTERM);
  for (Waiting **link = &queue; *link; link = &(*link)->next) {
    Waiting *waiting = *link;
    if (waiting->id != id) continue;
    *link = waiting->next;
    free(waiting);
    reply_lost(id, ECANCELED);
    return;
  }
}

static int serve_request(void) {
  char header[9] = {0};
  if (!read_fully(header, 8)) return 0;
  size_t length = strtoul(header, NULL, 16);
  Waiting *request = calloc(1, sizeof *request + length);
  if (!request || !read_fully(request->body, length)) return 0;
  request->fields = request->body;
  const char *operation = next_field(&request->fields);
  request->id = next_number(&request->fields);
  if (strcmp(operation, "run") == 0) {
    request->at_once = next_number(&request->fields);
    Waiting **last = &queue;
    while (*last) last = &(*last)->next;
    *last = request;
  } else {
    stop_run(request->id);
    free(request);
  }
  return 1;
}

static void reap_supervisors(void) {
  int status;
  for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
    for (int index = 0; index < run_count; index++) {
      if (runs[index].supervisor != ended) continue;
      if (status != 0) reply_lost(runs[index].id, ECHILD);
      runs[index] = runs[--run_count];
      break;
    }
  }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
  (void)status, (void)type, (void)walk;
  remove(path);
  return 0;
}

int main(int argc, char **argv) {
  sigset_t blocked, none;
  sigemptyset(&none);
  sigemptyset(&blocked);
  /* Handled rather than ignored: an ignored signal would stay ignored in the programs. */
  const int handled[] = {SIGCHLD, SIGTERM, SIGPIPE};
  for (int index = 0; index < 3; index++) {
    struct sigaction action = {.sa_handler = on_signal};
    sigaction(handled[index], &action, NULL);
    sigaddset(&blocked, handled[index]);
  }
  sigprocmask(SIG_SETMASK, &blocked, NULL);

  while (!asked_to_stop) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    int ready = pselect(STDIN_FILENO + 1, &readable, NULL, NULL, NULL, &none);
    reap_supervisors();
    if (ready > 0 && !serve_request()) break;
    start_waiting_runs();
  }
  for (int index = 0; index < run_count; index++) kill(runs[index].supervisor, SIGTERM);
  while (wait(NULL) > 0) continue;
  if (argc > 1) nftw(argv[1], remove_entry, 32, FTW_DEPTH | FTW_PHYS);
  return 0;
}
