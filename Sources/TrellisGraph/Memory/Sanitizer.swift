/// Tells the address sanitizer which parts of an arena are in use, since it sees only whole chunks being allocated.
///
/// Sound because these calls touch only the sanitizer's own records. Other builds compile them to nothing.
enum Sanitizer {
  @_transparent
  static func allow(_ start: UnsafeMutableRawPointer, count: Int) {
    #if TRELLIS_ADDRESS_SANITIZER
      unpoisonMemory(start, count)
    #endif
  }

  @_transparent
  static func forbid(_ start: UnsafeMutableRawPointer, count: Int) {
    #if TRELLIS_ADDRESS_SANITIZER
      poisonMemory(start, count)
    #endif
  }
}
