// Loaded with LD_PRELOAD, it makes calls on a SQLite database and its log fail with EIO.
// The folder in FAILING_DISK holds a plan for each kind of call: "read", "write" and "sync".
// A call takes the last character off its plan, and fails if that is an "x".
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int is_database(int file) {
  char link[64], path[4096] = {0};
  snprintf(link, sizeof link, "/proc/self/fd/%d", file);
  if (readlink(link, path, sizeof path - 1) < 0) return 0;
  const char *ending = strrchr(path, '.');
  return ending && (!strcmp(ending, ".db") || !strcmp(ending, ".db-wal"));
}

static int fails(const char *kind, int file) {
  if (!is_database(file)) return 0;
  char path[4096], step = 0;
  snprintf(path, sizeof path, "%s/%s", getenv("FAILING_DISK"), kind);
  int plan = open(path, O_RDWR);
  if (plan < 0) return 0;
  off_t last = lseek(plan, -1, SEEK_END);
  if (last >= 0 && (read(plan, &step, 1) != 1 || ftruncate(plan, last) != 0)) abort();
  close(plan);
  errno = step == 'x' ? EIO : 0;
  return step == 'x';
}

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

ssize_t pread64(int file, void *bytes, size_t count, off64_t at) {
  return fails("read", file) ? -1 : REAL(pread64)(file, bytes, count, at);
}

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t at) {
  return fails("write", file) ? -1 : REAL(pwrite64)(file, bytes, count, at);
}

int fsync(int file) {
  return fails("sync", file) ? -1 : REAL(fsync)(file);
}
