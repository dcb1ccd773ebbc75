/// The witness table for a type's conformance that has no conditions.
const void *trellis_witness_table(const void *conformance, const void *type);
