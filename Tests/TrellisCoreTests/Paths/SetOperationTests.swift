import SwiftUI
import Testing

@Suite struct SetOperationTests {
  @Test func shapesThatShareAnEdgeBecomeOneOutline() {
    let (left, right): (Path, Path) = (Path(rect(0, 0, 10, 10)), Path(rect(10, 0, 10, 10)))
    #expect(left.union(right).description == "0 0 m 10 0 l 20 0 l 20 10 l 10 10 l 0 10 l h")
    #expect(left.intersection(right).isEmpty && left.subtracting(left).isEmpty)
    #expect(left.union(left).boundingRect == rect(0, 0, 10, 10) && left.union(Path()).contains(point(5, 5)))
  }

  @Test func aShapeIsCombinedInItsFrame() {
    let corners: Path = Rectangle().subtracting(Circle()).path(in: rect(0, 0, 100, 100))
    #expect([point(3, 3), point(50, 50), point(97, 97)].map { corners.contains($0) } == [true, false, true])
  }

  @Test(arguments: 0..<30)
  func aPointIsInTheResultAsTheOperandsSay(seed: Int) {
    var dice: SeededGenerator = SeededGenerator(state: UInt64(seed))
    // On a coarse grid, corners and edges often coincide.
    func corner() -> CGPoint {
      point(CGFloat(Int.random(in: 0...5, using: &dice) * 20), CGFloat(Int.random(in: 0...5, using: &dice) * 20))
    }
    func polygon() -> Path {
      Path {
        $0.addLines((0..<6).map { _ in corner() })
        $0.closeSubpath()
      }
    }
    let eoFill: Bool = seed.isMultiple(of: 2)
    let first: Path = polygon()
    let second: Path =
      seed.isMultiple(of: 3)
      ? Path(ellipseIn: CGRect(origin: corner(), size: CGSize(width: 40, height: 60))) : polygon()
    let results: [Path] = [first.union, first.intersection, first.subtracting, first.symmetricDifference].map {
      $0(second, eoFill)
    }
    for _ in 0..<60 {
      let probe: CGPoint = point(.random(in: 0...100, using: &dice), .random(in: 0...100, using: &dice))
      let (a, b): (Bool, Bool) = (first.contains(probe, eoFill: eoFill), second.contains(probe, eoFill: eoFill))
      #expect(results.map { $0.contains(probe) } == [a || b, a && b, a && !b, a != b])
    }
  }
}
