import Testing
import TrellisGraph

@Suite struct FieldTests {
  private struct Pair<First, Second> {
    let first: First
    let second: Second
  }

  /// Its size is less than its stride, and the next field may use the difference.
  private struct Padded: Equatable {
    var number: Int = 1
    var flag: Bool = true
  }

  private struct Empty: Equatable {}

  /// `parts` works the offsets out, and a release build does not compare them with the compiler's.
  @Test func bothPartsOfAPairAreFoundWhateverTheirSizesAndAlignments() {
    let values: [any Equatable] = [
      Empty(), UInt8(2), Int16(3), Int32(4), 5, "six", Padded(), Int?.some(7), SIMD4<Float>(8, 9, 10, 11),
    ]
    for first in values {
      for second in values { expectParts(first, second) }
    }
  }

  private func expectParts<First: Equatable, Second: Equatable>(_ first: First, _ second: Second) {
    let graph: Graph = Graph()
    let pair: Input<Pair<First, Second>> = graph.input(Pair(first: first, second: second))
    let parts: (Field<First>, Field<Second>) = Field(pair.attribute).parts(\.first, \.second)
    #expect(parts.0.attribute(in: graph.storage).value == first)
    #expect(parts.1.attribute(in: graph.storage).value == second)
    withExtendedLifetime(graph) {}
  }
}
