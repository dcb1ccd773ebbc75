// Turns SIGINT, SIGTERM and SIGHUP into a request to quit, and ends the process with the status that they call for.
//
// Sound because the handler calls only async-signal-safe functions, uses lock-free atomics, and keeps errno.

#define _GNU_SOURCE
#include <errno.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "TrellisTerminalGuard.h"
#include "terminal.h"

enum { no_request = -1 };

// The signal that asked first, or 0 if the app asked.
static atomic_int cause = no_request;
static atomic_bool is_exiting;
// When the first SIGINT came, in milliseconds.
static atomic_long first_interrupt;
static sem_t requests;
static pid_t app;

bool trellis_quit_is_requested(void) { return cause != no_request; }

void trellis_quit_request(int number) {
  int none = no_request;
  if (!atomic_compare_exchange_strong(&cause, &none, number)) return;
  // The save must outlast a reader of its output that got the same Ctrl-C, and must not stop in a background job.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGTTIN, SIG_IGN);
  signal(SIGTTOU, SIG_IGN);
  sem_post(&requests);
}

static bool is_second_interrupt(const siginfo_t *info) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  long now = time.tv_sec * 1000 + time.tv_nsec / 1000000;
  long first = 0;
  if (atomic_compare_exchange_strong(&first_interrupt, &first, now)) return false;
  // Programs such as `timeout` send one interrupt twice: to the process, and then to its group.
  return info->si_code == SI_KERNEL || now - first > 20;
}

static void on_signal(int number, siginfo_t *info, void *context) {
  (void)context;
  int saved = errno;
  // A forked child inherits the handler, but not the thread that acts on a request.
  if (getpid() != app || (number == SIGINT && is_second_interrupt(info))) trellis_guard_die(number);
  trellis_quit_request(number);
  errno = saved;
}

void trellis_quit_install(void) {
  app = getpid();
  sem_init(&requests, 0, 0);
  const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
    struct sigaction action;
    sigaction(numbers[i], NULL, &action);
    // An app that ignores or handles a signal, as under nohup, means to survive it.
    if (action.sa_handler != SIG_DFL) continue;
    // With SA_NODEFER, one more Ctrl-C cuts a long replay of output short.
    action = (struct sigaction){.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    sigaction(numbers[i], &action, NULL);
  }
}

void trellis_quit_wait(void) {
  while (sem_wait(&requests) < 0) continue;
}

void trellis_quit_exit(void) {
  is_exiting = true;
  exit(EXIT_SUCCESS);
}

// A shell tells an interrupted program by its dying of the signal. Doing so from here lets all that was registered
// with `atexit` run first.
__attribute__((destructor)) static void die_of_cause(void) {
  if (!is_exiting || cause <= 0) return;
  fflush(NULL);
  trellis_guard_die(cause);
}

void trellis_quit_abandon(void) {
  // Writing the last output can block too. The watcher process then restores the terminal.
  signal(SIGALRM, SIG_DFL);
  alarm(2);
  if (ftrylockfile(stdout) == 0) fflush(stdout);
  if (cause > 0) trellis_guard_die(cause);
  if (trellis_terminal) trellis_terminal_finish();
  _exit(EXIT_SUCCESS);
}
