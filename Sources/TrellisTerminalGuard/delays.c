// Tells an observer about work that is put off until later: `Task.sleep`, `asyncAfter` and Dispatch's timers.
//
// No thread shows such work, and Dispatch has no way to list it. So this file stands in front of the four functions
// through which it all passes. Where Dispatch is a shared library, the program's own definition is found first. Where
// it is linked statically, its definitions win over these weak ones, and the linker's `--wrap` leads the calls here.
// Package.swift and the trellis command both give that option.
//
// Sound because every call is passed on unchanged, the observer is set once, and a job is asked about only while the
// runtime is handing it over.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <math.h>
#include <stdatomic.h>
#include <time.h>

#include "TrellisTerminalGuard.h"

#define SWIFT_CALL __attribute__((swiftcall))

typedef SWIFT_CALL void enqueue(void *job);
extern SWIFT_CALL void (*swift_task_enqueueGlobal_hook)(void *job, enqueue *original);
extern const void *const _swift_concurrency_debug_asyncTaskMetadata;
SWIFT_CALL void *swift_task_getCurrent(void);
SWIFT_CALL uint64_t swift_task_getJobTaskId(void *job);
SWIFT_CALL bool swift_task_isCancelled(void *task);

static struct trellis_delay_observer observer;
static atomic_bool is_observed;

// The top two bits of a `dispatch_time_t` name its clock. A time on the wall clock is negated.
static double seconds_until(uint64_t when) {
  if (when == UINT64_MAX) return INFINITY;
  bool is_wall = when >> 62 == 3;
  uint64_t nanoseconds = is_wall ? -when : when & (UINT64_MAX >> 2);
  struct timespec now;
  clock_gettime(is_wall ? CLOCK_REALTIME : when >> 63 ? CLOCK_BOOTTIME : CLOCK_MONOTONIC, &now);
  return fmax(0, (double)nanoseconds / 1e9 - (double)now.tv_sec - (double)now.tv_nsec / 1e9);
}

#define INTERCEPT(name, parameters, arguments, report)                                   \
  __attribute__((weak)) void name parameters {                                           \
    static void *_Atomic next;                                                           \
    if (!next) next = dlsym(RTLD_NEXT, #name);                                           \
    if (is_observed) report;                                                             \
    ((void(*) parameters)next) arguments;                                                \
  }                                                                                      \
  __attribute__((weak)) void __real_##name parameters;                                   \
  void __wrap_##name parameters {                                                        \
    if (is_observed) report;                                                             \
    __real_##name arguments;                                                             \
  }

// The runtime's `Task.sleep` calls `dispatch_after_f`, from the task itself.
static void report_sleep(uint64_t when) {
  void *task = swift_task_getCurrent();
  if (task) {
    observer.task_slept(swift_task_getJobTaskId(task), seconds_until(when));
  } else {
    observer.block_delayed(seconds_until(when));
  }
}

INTERCEPT(dispatch_after, (uint64_t when, void *queue, void *block), (when, queue, block),
          observer.block_delayed(seconds_until(when)))
INTERCEPT(dispatch_after_f, (uint64_t when, void *queue, void *context, void *work), (when, queue, context, work),
          report_sleep(when))
INTERCEPT(dispatch_source_set_timer, (void *source, uint64_t when, uint64_t interval, uint64_t leeway),
          (source, when, interval, leeway),
          observer.timer_set((uintptr_t)source, seconds_until(when), (double)interval / 1e9))
INTERCEPT(dispatch_source_cancel, (void *source), (source), observer.timer_cancelled((uintptr_t)source))

// A sleeping task is enqueued when its time is up, or when it is cancelled.
SWIFT_CALL static void on_enqueue(void *job, enqueue *original) {
  bool is_task = *(const void **)job == _swift_concurrency_debug_asyncTaskMetadata;
  if (!is_task || observer.task_may_resume(swift_task_getJobTaskId(job), swift_task_isCancelled(job))) original(job);
}

void trellis_delays_observe(struct trellis_delay_observer new_observer) {
  observer = new_observer;
  is_observed = true;
  swift_task_enqueueGlobal_hook = on_enqueue;
}
