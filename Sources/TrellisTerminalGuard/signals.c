// The signal handlers and the exit hook.
//
// Sound because the handlers call only async-signal-safe functions, keep errno if they return to the app, and read
// only variables that were set before they were installed.

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "TrellisTerminalGuard.h"
#include "terminal.h"

typedef void handler(int, siginfo_t *, void *);

// The Swift runtime may have its own handler for these, which prints a backtrace.
static const int crashes[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGSYS, SIGQUIT};

static struct sigaction previous[NSIG];
static int notices[2];
static pid_t app;
// A stack overflow leaves no room to run a handler in. The backtrace is started from here too.
static char spare_stack[256 * 1024];

static void finish(void) {
  // A forked child inherits the handlers and the hook, but the terminal is not its to give back.
  if (getpid() == app) trellis_terminal_finish();
}

static void raise_by_default(int number) {
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  signal(number, SIG_DFL);
  raise(number);
  pthread_sigmask(SIG_UNBLOCK, &only, NULL);
}

void trellis_guard_die(int number) {
  finish();
  raise_by_default(number);
  // The first process of a container is immune to its own signals.
  _exit(128 + number);
}

static void call_previous(int number, siginfo_t *info, void *context) {
  const struct sigaction *action = &previous[number];
  if (action->sa_handler == SIG_DFL || action->sa_handler == SIG_IGN) return;
  if (action->sa_flags & SA_SIGINFO) {
    action->sa_sigaction(number, info, context);
  } else {
    action->sa_handler(number);
  }
}

static void on_fatal(int number, siginfo_t *info, void *context) {
  finish();
  call_previous(number, info, context);
  trellis_guard_die(number);
}

static void notify(enum trellis_notice notice) {
  int saved = errno;
  // If the pipe is full, the host has plenty of reasons to wake.
  (void)!write(notices[1], &(unsigned char){notice}, 1);
  errno = saved;
}

static void on_change(int number, siginfo_t *info, void *context) {
  notify(number == SIGWINCH ? trellis_notice_resized : trellis_notice_resumed);
  call_previous(number, info, context);
}

static void on_suspend(int number, siginfo_t *info, void *context) {
  (void)info, (void)context;
  int saved = errno;
  struct sigaction ours;
  sigaction(number, NULL, &ours);
  if (getpid() == app) trellis_guard_release();
  raise_by_default(number);
  sigaction(number, &ours, NULL);
  // With no shell to resume it, the kernel does not stop a process, and no SIGCONT follows.
  notify(trellis_notice_resumed);
  errno = saved;
}

static void handle(int number, handler *function) {
  struct sigaction action = {.sa_sigaction = function, .sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK};
  sigemptyset(&action.sa_mask);
  sigaction(number, NULL, &previous[number]);
  sigaction(number, &action, NULL);
}

// An app that ignores or handles a signal means to survive it.
static void handle_if_default(int number, handler *function) {
  struct sigaction current;
  sigaction(number, NULL, &current);
  if (current.sa_handler == SIG_DFL) handle(number, function);
}

int trellis_guard_install(int terminal) {
  if (pipe2(notices, O_CLOEXEC | O_NONBLOCK) < 0 || !trellis_terminal_open(terminal)) return -1;
  app = getpid();
  trellis_watcher_start();
  atexit(finish);
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) handle(crashes[i], on_fatal);
  handle_if_default(SIGPIPE, on_fatal);
  handle_if_default(SIGTSTP, on_suspend);
  handle(SIGWINCH, on_change);
  handle(SIGCONT, on_change);
  return notices[0];
}
