// Asks the kernel what each of the process's threads is doing.
//
// This is C for the numbers of the system calls, and because a look at all the threads must fit between two ticks of
// a fast timer, even in a debug build.

#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "TrellisTerminalGuard.h"

static void read_file(int thread, const char *name, char *text, size_t size) {
  char path[64];
  snprintf(path, sizeof path, "/proc/self/task/%d/%s", thread, name);
  int file = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t count = file < 0 ? 0 : read(file, text, size - 1);
  text[count > 0 ? count : 0] = 0;
  if (file >= 0) close(file);
}

static bool has_children(void) { return waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0; }

static enum trellis_activity activity_in(long call) {
  switch (call) {
  // Where run loops, thread pools and servers wait for something to do.
  case SYS_futex:
  case SYS_ppoll:
  case SYS_epoll_pwait:
  case SYS_accept:
  case SYS_accept4:
  case SYS_rt_sigtimedwait:
  case SYS_rt_sigsuspend:
  case SYS_restart_syscall:
#ifdef SYS_poll
  case SYS_poll:
  case SYS_epoll_wait:
  case SYS_pause:
#endif
    return trellis_activity_idle;
  case SYS_read:
  case SYS_readv:
  case SYS_recvfrom:
  case SYS_recvmsg:
  case SYS_wait4:
  case SYS_waitid:
    return trellis_activity_listening;
  // Foundation's `Process` waits for children here, on a thread that stays when they have gone.
  case SYS_pselect6:
    return has_children() ? trellis_activity_listening : trellis_activity_idle;
  default:
    return trellis_activity_working;
  }
}

static struct trellis_thread describe(int id) {
  struct trellis_thread thread = {.id = id, .activity = trellis_activity_idle};
  char text[4096];
  // "running", or the number of the call that it is blocked in.
  read_file(id, "syscall", text, sizeof text);
  if (text[0]) thread.activity = text[0] == 'r' ? trellis_activity_working : activity_in(atol(text));
  read_file(id, "status", text, sizeof text);
  if (strstr(text, "State:\tR") || strstr(text, "State:\tD")) thread.activity = trellis_activity_working;
  const char label[] = "\nvoluntary_ctxt_switches:";
  const char *line = strstr(text, label);
  if (line) thread.wait_count = atol(line + sizeof label - 1);
  return thread;
}

size_t trellis_threads_list(struct trellis_thread *threads, size_t capacity) {
  DIR *folder = opendir("/proc/self/task");
  if (!folder) return 0;
  size_t count = 0;
  for (struct dirent *entry; (entry = readdir(folder));) {
    int id = atoi(entry->d_name);
    if (id == 0 || id == gettid()) continue;
    if (count < capacity) threads[count] = describe(id);
    count++;
  }
  closedir(folder);
  return count;
}
