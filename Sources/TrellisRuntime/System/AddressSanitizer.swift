// The address sanitizer's own interface, which only a build with it links. These touch only the sanitizer's records.
#if TRELLIS_ADDRESS_SANITIZER
  @_extern(c, "__asan_poison_memory_region")
  package func poisonMemory(_ start: UnsafeMutableRawPointer, _ count: Int)

  @_extern(c, "__asan_unpoison_memory_region")
  package func unpoisonMemory(_ start: UnsafeMutableRawPointer, _ count: Int)
#endif
