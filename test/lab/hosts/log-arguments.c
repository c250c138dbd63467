// Preloaded into every dynamically linked program on a host, to log its arguments before it starts.
#include <fcntl.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

__attribute__((constructor)) static void log_arguments(int count, char **arguments) {
  int log = open("/var/tmp/arguments", O_WRONLY | O_APPEND | O_CLOEXEC);
  if (log < 0) return;
  // Use a single write, so that lines from two programs never interleave.
  struct iovec parts[2 * count];
  for (int index = 0; index < count; index++) {
    parts[2 * index] = (struct iovec){arguments[index], strlen(arguments[index])};
    parts[2 * index + 1] = (struct iovec){index + 1 < count ? " " : "\n", 1};
  }
  writev(log, parts, 2 * count);
  close(log);
}
