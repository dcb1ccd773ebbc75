// Holds the terminal for an app, and gives it back however the app ends. It also has what quitting needs from the
// system, with a terminal or without.
//
// This is C because most of it runs in signal handlers or in a forked child. Swift may allocate or take a runtime
// lock in any statement, above all in a debug build, and would hang after a crash inside the allocator.

#ifndef TRELLIS_TERMINAL_GUARD_H
#define TRELLIS_TERMINAL_GUARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Starts capturing whichever of standard output and error are terminals, and arranges to restore `terminal` and show
/// that output at the end. Call it once, on the main thread.
///
/// Returns a non-blocking descriptor that yields a `trellis_notice` byte for each signal that the host must act on,
/// or -1 with `errno` set.
int trellis_guard_install(int terminal);

/// Switches to raw input, the alternate screen and mouse reports. In a background job, stops until it is foreground.
/// Does nothing once the app is quitting.
void trellis_guard_take(void);

/// Sets whether Ctrl-C and Ctrl-Z arrive as input instead of as signals, until the terminal is next taken.
void trellis_guard_claim_keys(bool interrupt, bool suspend);

/// Writes to the terminal, unless it has been given back. Returns false if the terminal has gone.
bool trellis_guard_write(const unsigned char *bytes, size_t count);

/// Restores the terminal's modes. Output is still captured.
void trellis_guard_release(void);

/// Gives the terminal back, shows the captured output, and ends the process as `signal` does by default.
_Noreturn void trellis_guard_die(int signal);

enum trellis_notice {
  trellis_notice_resized = 1,
  /// The process was stopped, so the terminal must be taken and painted again.
  trellis_notice_resumed = 2,
};

/// Makes SIGINT, SIGTERM and SIGHUP ask the app to quit, unless they are ignored or handled already. Call it once.
void trellis_quit_install(void);

/// Asks the app to quit, and to die of `signal` in the end unless that is 0. Only the first request counts.
void trellis_quit_request(int signal);

bool trellis_quit_is_requested(void);

/// Blocks until there is a request.
void trellis_quit_wait(void);

/// Runs the exit handlers, and ends the process as the request said.
_Noreturn void trellis_quit_exit(void);

/// Ends the process as the request said, without the exit handlers, which a stuck thread could hold up.
_Noreturn void trellis_quit_abandon(void);

enum trellis_activity {
  /// Waiting for another thread, or for something to do.
  trellis_activity_idle,
  /// Waiting for input or for a child process, which may never come.
  trellis_activity_listening,
  /// Running, sleeping for a set time, or blocked in any other call.
  trellis_activity_working,
};

struct trellis_thread {
  int id;
  enum trellis_activity activity;
  /// How many times it has begun to wait.
  long wait_count;
};

/// Describes the process's other threads, as many as fit, and returns how many there are.
size_t trellis_threads_list(struct trellis_thread *threads, size_t capacity);

/// Called on any thread. Times are in seconds from now.
struct trellis_delay_observer {
  void (*block_delayed)(double delay);
  void (*timer_set)(uintptr_t timer, double delay, double interval);
  void (*timer_cancelled)(uintptr_t timer);
  void (*task_slept)(uint64_t task, double delay);
  /// If it returns false, the task never runs again.
  bool (*task_may_resume)(uint64_t task, bool is_cancelled);
};

/// Call it once.
void trellis_delays_observe(struct trellis_delay_observer observer);

#endif
