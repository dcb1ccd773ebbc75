/// The witness table for a type's conformance, given the tables for its conditions, in order.
const void *trellis_witness_table(const void *conformance, const void *type, const void *const *conditions);

/// Retains an object and returns it, or returns null if it is being destroyed or has been.
void *trellis_try_retain(void *object);
