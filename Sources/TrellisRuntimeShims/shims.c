// Entry points of Swift's runtime that the compiler calls itself, and so does not let Swift code declare.

#include "TrellisRuntimeShims.h"

extern const void *swift_getWitnessTable(const void *conformance, const void *type, const void *const *conditions);
extern void *swift_tryRetain(void *object);

const void *trellis_witness_table(const void *conformance, const void *type, const void *const *conditions) {
  return swift_getWitnessTable(conformance, type, conditions);
}

void *trellis_try_retain(void *object) { return swift_tryRetain(object); }
