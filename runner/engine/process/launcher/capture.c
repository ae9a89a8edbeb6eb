/* stderr goes through a pipe: as a file it would count against the output limit, and could fill the disk. */
#include "launcher.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* KEPT equals STDERR_END_BYTES in launch.ts. */
enum { KEPT = 32768, PIPE_BYTES = 1 << 20 };

static char head[KEPT], ring[KEPT];
static long long total;

/* Reads what is waiting, up to a pipeful. Returns whether there was anything. */
int capture_drain(int descriptor) {
  long long before = total;
  while (total - before < PIPE_BYTES) {
    size_t at = (size_t)(total % KEPT);
    ssize_t count = read(descriptor, (total < KEPT ? head : ring) + at, KEPT - at);
    if (count <= 0) break;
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
  FILE *file = length > 0 ? fopen(path, "wb") : NULL;
  if (!file) return length;
  size_t at = (size_t)(length % KEPT);
  fwrite(head, 1, length < KEPT ? at : KEPT, file);
  if (length >= 2 * KEPT) fwrite(ring + at, 1, KEPT - at, file);
  if (length > KEPT) fwrite(ring, 1, at, file);
  fclose(file);
  return length;
}
