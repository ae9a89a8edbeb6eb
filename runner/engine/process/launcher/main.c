/*
 * Process model: the judge starts one launcher and sends it requests on stdin. The launcher hands each to an
 * idle supervisor, forking one if there is none. The supervisor starts the program, enforces the limits, kills
 * all that the program left, and replies with one line, which the launcher passes to stdout. Programs therefore
 * descend from a tiny process: starting them is cheap and their peak memory is their own.
 *
 * When stdin ends, however the judge ended, the launcher stops every supervisor and removes the scratch
 * folder named by its argument.
 *
 * A request is a frame whose fields are "stop" and an id; or "run", an id, how many runs may be under way at
 * once, and the rest of Request. A run waits in order for its turn, so the judge can send ahead and no core
 * idles while the judge reads a reply. A run that gives 0 starts at once, and does not count against the others.
 */
#include "launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SUPERVISORS = 512, IDLE = 0 };

typedef struct Waiting {
  struct Waiting *next;
  long long id, at_once;
  Frame frame;
} Waiting;

static Waiting *queue;
/* Entry 0 is stdin; the rest are the supervisors' sockets, and the run that each is busy with. */
static struct pollfd sockets[1 + MOST_SUPERVISORS] = {{.fd = STDIN_FILENO, .events = POLLIN}};
static long long busy_with[1 + MOST_SUPERVISORS];
static int is_counted[1 + MOST_SUPERVISORS];
static int socket_count = 1, busy_count;

static void on_signal(int number) { (void)number; }

static void reply_error(long long id, int error) { dprintf(STDOUT_FILENO, "%lld error %d\n", id, error); }

/* Returns its index, or 0 when there is none and none can be made. */
static int idle_supervisor(void) {
  for (int index = 1; index < socket_count; index++)
    if (busy_with[index] == IDLE) return index;
  int pair[2];
  if (socket_count > MOST_SUPERVISORS || socketpair(AF_UNIX, SOCK_STREAM, 0, pair) != 0) return 0;
  pid_t supervisor = fork();
  if (supervisor == 0) {
    close(pair[0]);
    for (int index = 1; index < socket_count; index++) close(sockets[index].fd);
    fcntl(pair[1], F_SETFD, FD_CLOEXEC);
    supervise(pair[1]);
    _exit(0);
  }
  close(pair[1]);
  if (supervisor < 0) return close(pair[0]), 0;
  sockets[socket_count] = (struct pollfd){.fd = pair[0], .events = POLLIN};
  busy_with[socket_count] = IDLE;
  return socket_count++;
}

static void drop(Waiting **link) {
  Waiting *waiting = *link;
  *link = waiting->next;
  free(waiting->frame.bytes);
  free(waiting);
}

static void start_waiting_runs(void) {
  for (; queue && (queue->at_once == 0 || busy_count < queue->at_once); drop(&queue)) {
    int index = idle_supervisor();
    if (index == 0) {
      reply_error(queue->id, EAGAIN);
      continue;
    }
    busy_with[index] = queue->id;
    is_counted[index] = queue->at_once != 0;
    busy_count += is_counted[index];
    frame_write(sockets[index].fd, &queue->frame);
  }
}

static void stop_run(long long id, const Frame *order) {
  for (int index = 1; index < socket_count; index++)
    if (busy_with[index] == id) frame_write(sockets[index].fd, order);
  for (Waiting **link = &queue; *link; link = &(*link)->next) {
    if ((*link)->id != id) continue;
    drop(link);
    reply_error(id, ECANCELED);
    return;
  }
}

static int take_request(void) {
  Waiting *request = calloc(1, sizeof *request);
  if (!request || !frame_read(STDIN_FILENO, &request->frame)) return 0;
  const char *operation = frame_field(&request->frame);
  request->id = frame_number(&request->frame);
  if (strcmp(operation, "run") == 0) {
    request->at_once = frame_number(&request->frame);
    Waiting **last = &queue;
    while (*last && request->at_once != 0) last = &(*last)->next;
    request->next = *last;
    *last = request;
  } else {
    stop_run(request->id, &request->frame);
    drop(&request);
  }
  return 1;
}

static void take_reply(int index) {
  char reply[LONGEST_REPLY];
  ssize_t length = read(sockets[index].fd, reply, sizeof reply);
  long long id = busy_with[index];
  if (id != IDLE) busy_count -= is_counted[index];
  busy_with[index] = IDLE;
  if (length > 0) {
    start_waiting_runs();
    write_fully(STDOUT_FILENO, reply, (size_t)length);
    return;
  }
  if (id != IDLE) reply_error(id, ECHILD);
  close(sockets[index].fd);
  sockets[index] = sockets[--socket_count];
  busy_with[index] = busy_with[socket_count];
  is_counted[index] = is_counted[socket_count];
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
  (void)status, (void)type, (void)walk;
  remove(path);
  return 0;
}

int main(int argc, char **argv) {
  if (argc > 4 && strcmp(argv[1], "--inside") == 0) return run_inside(argv + 2);
  /* Handled rather than ignored: an ignored signal would stay ignored in the programs. */
  struct sigaction action = {.sa_handler = on_signal};
  sigaction(SIGPIPE, &action, NULL);
  sigaction(SIGCHLD, &action, NULL);
  /* Blocked except while a supervisor waits for its program, so that no exit is missed. */
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGCHLD);
  sigprocmask(SIG_SETMASK, &blocked, NULL);

  for (;;) {
    if (poll(sockets, (nfds_t)socket_count, -1) < 0) continue;
    for (int index = socket_count - 1; index > 0; index--)
      if (sockets[index].revents) take_reply(index);
    if (sockets[0].revents && !take_request()) break;
    start_waiting_runs();
  }
  for (int index = 1; index < socket_count; index++) close(sockets[index].fd);
  while (wait(NULL) > 0) continue;
  if (argc > 1) nftw(argv[1], remove_entry, 32, FTW_DEPTH | FTW_PHYS);
  return 0;
}
