// The state and steps that the guard's files share. All but trellis_terminal_open are async-signal-safe.

#ifndef TRELLIS_TERMINAL_H
#define TRELLIS_TERMINAL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <termios.h>

struct trellis_terminal {
  int device;
  /// The unnamed file that collects the app's output.
  int capture;
  /// What standard output and error were before the capture, or -1 for one that is left alone.
  int streams[2];
  struct termios original, raw;
  /// Whether our modes are in force.
  atomic_bool is_taken;
  /// Whether the app is ending, so that the terminal must not be taken again.
  atomic_bool is_finished;
};

/// In shared memory, so that the watcher sees its last state.
extern struct trellis_terminal *trellis_terminal;

/// Sets up `trellis_terminal` and starts the capture. Returns false with `errno` set.
bool trellis_terminal_open(int device);

/// Restores the terminal for good and shows the captured output. Later calls do nothing.
void trellis_terminal_finish(void);

/// Does the same from another process, after the app has died without a chance to.
void trellis_terminal_finish_for_dead_app(void);

/// Starts the process that waits for the app to die. If that fails, the signal handlers still stand.
void trellis_watcher_start(void);

#endif
