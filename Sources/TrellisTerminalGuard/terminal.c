// Takes and restores the terminal, and captures the app's output meanwhile.
//
// Sound in a signal handler: after trellis_terminal_open it makes only system calls and lock-free atomic accesses.
// A handler may interrupt these functions on their own thread, so the lock is re-entrant and each step can be repeated.

#define _GNU_SOURCE
#include "terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "TrellisTerminalGuard.h"

// The alternate screen, no cursor, no wrapping, reports of the mouse in the SGR encoding, and bracketed paste.
static const char enter_modes[] = "\033[?1049h\033[?25l\033[?7l\033[?1002h\033[?1003h\033[?1006h\033[?2004h";
static const char leave_modes[] = "\033[0m\033[?2004l\033[?1006l\033[?1003l\033[?1002l\033[?7h\033[?25h\033[?1049l";

struct trellis_terminal *trellis_terminal;

// The thread that is using the terminal. Without it, a frame could land on the shell's screen while another thread
// crashes or exits.
static atomic_int owner;

// Returns whether the caller must unlock, which it must not if it interrupted the owner.
static bool lock(void) {
  int self = gettid();
  if (owner == self) return false;
  for (int none = 0; !atomic_compare_exchange_strong(&owner, &none, self); none = 0) poll(NULL, 0, 1);
  return true;
}

static void unlock(bool is_outermost) {
  if (is_outermost) owner = 0;
}

static bool write_all(int descriptor, const void *bytes, size_t count) {
  for (size_t done = 0; done < count;) {
    ssize_t written = write(descriptor, (const char *)bytes + done, count - done);
    if (written >= 0) {
      done += (size_t)written;
    } else if (errno == EAGAIN) {
      // Another program has left the terminal non-blocking.
      poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

bool trellis_terminal_open(int device) {
  struct trellis_terminal *t = mmap(NULL, sizeof *t, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (t == MAP_FAILED) return false;
  t->device = device;
  // A file, unlike a pipe, never fills up and needs no reader.
  t->capture = open(P_tmpdir, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
  if (t->capture < 0) t->capture = memfd_create("output", MFD_CLOEXEC);
  if (t->capture < 0 || fcntl(t->capture, F_SETFL, O_APPEND) < 0) return false;

  // What sits in a buffer would be lost in a crash, and out of order with standard error.
  fflush(stdout);
  setvbuf(stdout, NULL, _IONBF, 0);
  for (int i = 0; i < 2; i++) {
    t->streams[i] = isatty(STDOUT_FILENO + i) ? fcntl(STDOUT_FILENO + i, F_DUPFD_CLOEXEC, 3) : -1;
    if (t->streams[i] >= 0) dup2(t->capture, STDOUT_FILENO + i);
  }
  trellis_terminal = t;
  return true;
}

void trellis_guard_take(void) {
  struct trellis_terminal *t = trellis_terminal;
  // This is where a background job stops, before it can mistake the shell's modes for the ones to restore.
  while (tcdrain(t->device) < 0 && errno == EINTR) continue;
  bool held = lock();
  if (!t->is_finished && !trellis_quit_is_requested()) {
    if (!t->is_taken) tcgetattr(t->device, &t->original);
    t->raw = t->original;
    t->raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | IXON);
    t->raw.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN);
    // The kernel turns Ctrl-C into a signal, so it works even when the main thread is stuck. What was typed just
    // before it is kept, for the app to save.
    t->raw.c_lflag |= ISIG | NOFLSH;
    t->raw.c_cc[VMIN] = 1;
    t->raw.c_cc[VTIME] = 0;
    t->is_taken = true;
    tcsetattr(t->device, TCSANOW, &t->raw);
    write_all(t->device, enter_modes, sizeof enter_modes - 1);
  }
  unlock(held);
}

void trellis_guard_claim_keys(bool interrupt, bool suspend) {
  struct trellis_terminal *t = trellis_terminal;
  bool held = lock();
  cc_t keys[] = {interrupt ? _POSIX_VDISABLE : t->original.c_cc[VINTR],
                 suspend ? _POSIX_VDISABLE : t->original.c_cc[VSUSP]};
  if (t->is_taken && (t->raw.c_cc[VINTR] != keys[0] || t->raw.c_cc[VSUSP] != keys[1])) {
    t->raw.c_cc[VINTR] = keys[0];
    t->raw.c_cc[VSUSP] = keys[1];
    tcsetattr(t->device, TCSANOW, &t->raw);
  }
  unlock(held);
}

bool trellis_guard_write(const unsigned char *bytes, size_t count) {
  bool held = lock();
  bool is_alive = !trellis_terminal->is_taken || write_all(trellis_terminal->device, bytes, count);
  unlock(held);
  return is_alive;
}

void trellis_guard_release(void) {
  struct trellis_terminal *t = trellis_terminal;
  bool held = lock();
  if (t->is_taken) {
    write_all(t->device, leave_modes, sizeof leave_modes - 1);
    // Unread mouse reports would turn up at the shell's prompt.
    tcflush(t->device, TCIFLUSH);
    tcsetattr(t->device, TCSANOW, &t->original);
    t->is_taken = false;
  }
  unlock(held);
}

static void show_captured_output(void) {
  struct trellis_terminal *t = trellis_terminal;
  char buffer[4096];
  // A child process may still be adding to the file, so stop at its present end.
  off_t end = lseek(t->capture, 0, SEEK_END);
  for (off_t offset = 0; offset < end;) {
    ssize_t count = pread(t->capture, buffer, sizeof buffer, offset);
    if (count <= 0 || !write_all(t->device, buffer, (size_t)count)) return;
    offset += count;
  }
}

void trellis_terminal_finish(void) {
  struct trellis_terminal *t = trellis_terminal;
  bool held = lock();
  trellis_guard_release();
  if (!atomic_exchange(&t->is_finished, true)) {
    for (int i = 0; i < 2; i++) {
      if (t->streams[i] >= 0) dup2(t->streams[i], STDOUT_FILENO + i);
    }
    show_captured_output();
  }
  unlock(held);
}

void trellis_terminal_finish_for_dead_app(void) {
  struct trellis_terminal *t = trellis_terminal;
  if (t->is_finished) return;
  if (t->is_taken) {
    // The shell is running again, and any modes that it has set by now must stand.
    struct termios now;
    if (tcgetattr(t->device, &now) == 0 && now.c_lflag == t->raw.c_lflag && now.c_iflag == t->raw.c_iflag) {
      tcsetattr(t->device, TCSANOW, &t->original);
    }
    write_all(t->device, leave_modes, sizeof leave_modes - 1);
  }
  show_captured_output();
}
