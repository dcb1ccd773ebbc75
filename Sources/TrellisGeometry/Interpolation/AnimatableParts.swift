/// The data of a type that is marked `@Animatable`. A macro cannot know its variables' types, so they are erased.
public struct _AnimatableParts: VectorArithmetic {
  /// The data of one variable.
  public struct Part {
    fileprivate var vector: any VectorArithmetic

    public init(_ value: some VectorArithmetic) {
      vector = value
    }

    @_disfavoredOverload
    public init(_ value: some Animatable) {
      vector = value.animatableData
    }
  }

  /// Zero has none.
  private var parts: [Part]

  public init(_ parts: [Part]) {
    self.parts = parts
  }

  public static var zero: _AnimatableParts { _AnimatableParts([]) }
  public var magnitudeSquared: Double { parts.reduce(0) { $0 + $1.vector.magnitudeSquared } }

  public func write<Value: VectorArithmetic>(part index: Int, to value: inout Value) {
    value = parts.dropFirst(index).first?.vector as? Value ?? .zero
  }

  @_disfavoredOverload
  public func write<Value: Animatable>(part index: Int, to value: inout Value) {
    write(part: index, to: &value.animatableData)
  }

  public mutating func scale(by rhs: Double) {
    for index: Int in parts.indices { parts[index].vector.scale(by: rhs) }
  }

  public static func + (lhs: Self, rhs: Self) -> Self {
    lhs.parts.isEmpty
      ? rhs : rhs.parts.isEmpty ? lhs : Self(zip(lhs.parts, rhs.parts).map { $0.vector.adding($1) })
  }

  public static func - (lhs: Self, rhs: Self) -> Self { lhs + rhs.scaled(by: -1) }
  public static func == (lhs: Self, rhs: Self) -> Bool { (lhs - rhs).magnitudeSquared == 0 }
}

extension VectorArithmetic {
  fileprivate func adding(_ part: _AnimatableParts.Part) -> _AnimatableParts.Part {
    _AnimatableParts.Part(self + (part.vector as? Self ?? .zero))
  }
}
