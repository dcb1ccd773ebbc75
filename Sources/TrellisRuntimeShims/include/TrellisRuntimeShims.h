/// The witness table for a type's conformance, given the tables for its conditions, in order.
const void *trellis_witness_table(const void *conformance, const void *type, const void *const *conditions);
