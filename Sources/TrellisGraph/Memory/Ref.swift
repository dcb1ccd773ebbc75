/// A reference to a record in memory that the engine manages: the one pointer type that its algorithms use.
///
/// Sound because a record outlives every `Ref` that the engine holds to it, and because users never hold a bare
/// `Ref`: their handles carry a generation, which is checked first (see `Arena`).
@usableFromInline
struct Ref<Record> {
  @usableFromInline let pointer: UnsafeMutablePointer<Record>

  @_transparent @usableFromInline
  init(_ pointer: UnsafeMutablePointer<Record>) {
    self.pointer = pointer
  }

  @inlinable var record: Record {
    @_transparent unsafeAddress { UnsafePointer(pointer) }
    @_transparent nonmutating unsafeMutableAddress { pointer }
  }

  /// The record of another type that lies `offset` bytes after the start of this one.
  @_transparent @usableFromInline
  func advanced<Other>(by offset: Int, as type: Other.Type) -> Ref<Other> {
    Ref<Other>((UnsafeMutableRawPointer(pointer) + offset).assumingMemoryBound(to: Other.self))
  }

  @_transparent @usableFromInline
  func initialize(to record: consuming Record) {
    pointer.initialize(to: record)
  }

  @_transparent @usableFromInline
  func deinitialize() {
    pointer.deinitialize(count: 1)
  }

  /// Puts a record on the heap, for the few that do not live in an arena.
  static func allocate(_ record: Record) -> Ref {
    let ref: Ref = Ref(.allocate(capacity: 1))
    ref.initialize(to: record)
    return ref
  }

  func deallocate() {
    deinitialize()
    pointer.deallocate()
  }
}

extension Ref: Hashable {}

/// A `Ref` as a handle stores it, beside its generation.
///
/// It is a number, so that an optional handle gets a tag of its own. With a pointer here, `nil` would be a null pointer.
/// Generic code then leaves the generation as it finds it, while Swift 6.3 optimises `== nil` to a test that both are zero.
@usableFromInline
struct Address<Record>: Hashable {
  @usableFromInline let bits: UInt

  @_transparent @usableFromInline
  init(_ ref: Ref<Record>) {
    bits = UInt(bitPattern: ref.pointer)
  }

  @_transparent @usableFromInline
  var ref: Ref<Record> { unsafeBitCast(bits, to: Ref<Record>.self) }
}

/// A reference with three flags in the bits that alignment leaves zero.
@usableFromInline
struct TaggedRef<Record> {
  @usableFromInline var bits: UInt

  init(_ ref: Ref<Record>, tags: UInt) {
    bits = UInt(bitPattern: ref.pointer) | tags
  }

  @_transparent @usableFromInline
  var ref: Ref<Record> {
    Ref(UnsafeMutablePointer(bitPattern: bits & ~7).unsafelyUnwrapped)
  }
}
