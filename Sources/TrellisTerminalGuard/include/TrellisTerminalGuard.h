// Holds the terminal for an app, and gives it back however the app ends.
//
// This is C because most of it runs in signal handlers or in a forked child. Swift may allocate or take a runtime
// lock in any statement, above all in a debug build, and would hang after a crash inside the allocator.

#ifndef TRELLIS_TERMINAL_GUARD_H
#define TRELLIS_TERMINAL_GUARD_H

#include <stdbool.h>
#include <stddef.h>

/// Starts capturing whichever of standard output and error are terminals, and arranges to restore `terminal` and show
/// that output at the end. Call it once, on the main thread.
///
/// Returns a non-blocking descriptor that yields a `trellis_notice` byte for each signal that the host must act on,
/// or -1 with `errno` set.
int trellis_guard_install(int terminal);

/// Switches to raw input, the alternate screen and mouse reports. In a background job, stops until it is foreground.
void trellis_guard_take(void);

/// Sets whether Ctrl-C and Ctrl-Z arrive as input instead of as signals, until the terminal is next taken.
void trellis_guard_claim_keys(bool interrupt, bool suspend);

/// Writes to the terminal, unless it has been given back. Returns false if the terminal has gone.
bool trellis_guard_write(const unsigned char *bytes, size_t count);

/// Gives the terminal back, shows the captured output, and ends the process as `signal` does by default.
_Noreturn void trellis_guard_die(int signal);

enum trellis_notice {
  trellis_notice_resized = 1,
  /// The process was stopped, so the terminal must be taken and painted again.
  trellis_notice_resumed = 2,
};

#endif
