/* stderr goes through a pipe: as a file it would count against the output limit, and could fill the disk. */
#include "launcher.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PIPE_BYTES = 1 << 20 };

/* The first `kept` bytes, and after them a ring of the last. They are mapped at the first byte, as most runs write
 * none, and unmapped after the run, as the next program would count them as its own memory. */
static char *head;
static long long kept, total;

void capture_start(long long end_bytes) { kept = end_bytes; }

/* Reads what is waiting, up to a pipeful. Returns whether there was anything. */
int capture_drain(int descriptor) {
  long long before = total;
  while (total - before < PIPE_BYTES) {
    size_t at = (size_t)(total % kept);
    char first;
    ssize_t count = head ? read(descriptor, head + (total < kept ? 0 : kept) + at, (size_t)kept - at) : read(descriptor, &first, 1);
    if (count <= 0) break;
    if (!head) {
      head = (char *)mmap(NULL, 2 * (size_t)kept, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
      if (head == MAP_FAILED) _exit(1);
      head[0] = first;
    }
    total += count;
  }
#ifdef F_SETPIPE_SZ
  if (before == 0 && total > 0) fcntl(descriptor, F_SETPIPE_SZ, PIPE_BYTES);
#endif
  return total > before;
}

/* Writes the first and the last bytes, if there were any, and starts afresh. Returns the stream's length. */
long long capture_save(const char *path) {
  long long length = total;
  total = 0;
  if (!head) return 0;
  FILE *file = fopen(path, "wb");
  if (file) {
    size_t at = (size_t)(length % kept);
    fwrite(head, 1, length < kept ? at : (size_t)kept, file);
    if (length >= 2 * kept) fwrite(head + kept + at, 1, (size_t)kept - at, file);
    if (length > kept) fwrite(head + kept, 1, at, file);
    fclose(file);
  }
  munmap(head, 2 * (size_t)kept);
  head = NULL;
  return length;
}
