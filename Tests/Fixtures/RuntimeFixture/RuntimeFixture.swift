import Glibc
import Observation
import TrellisGraph

/// Makes the first use of one facility of the runtime, and prints what it got: `RuntimeFixture FACILITY`.
@main
enum RuntimeFixture {
  @Observable
  final class Model {
    var count: Int = 0
  }

  struct Point: Equatable {
    let x: Int
    let y: Int
  }

  @MainActor
  struct Isolated: @MainActor Equatable {
    let x: Int
  }

  enum Shape {
    case circle(Int)
    case square(Int)
  }

  static func main() {
    switch CommandLine.arguments[1] {
    case "fields": print(StoredField.all(in: Point.self).count)
    case "kinds": print(TypeKind(of: Point.self) == .structure)
    case "enums": print(ComparisonPlan.areSame(Shape.circle(1), .circle(2)))
    case "optionals": print(ComparisonPlan.areSame(Shape?.none, nil))
    case "isolation": print(ComparisonPlan.areSame(Isolated(x: 1), Isolated(x: 1)))
    case "conformances": print(Conformances.includes(Point.self, (any Equatable.Type).self))
    case "demangling": print(demangled("$sSi"))
    case "observation": observeAChange()
    case "properties": listObservedProperties()
    case "networking": loadNetworking()
    case let other: preconditionFailure("No facility \(other).")
    }
  }

  private static func observeAChange() {
    let model: Model = Model()
    let token: ObservationToken = observe({ model.count }, didSet: { print(model.count) })
    model.count = 1
    token.cancel()
  }

  private static func listObservedProperties() {
    let model: Model = Model()
    var tracking: Tracking? = nil
    _ = Tracking.trace({ model.count }, isProbe: false, willSet: { _ in }, didSet: { _ in }, into: &tracking)
    print(tracking?.properties == [\Model.count])
  }

  private static func loadNetworking() {
    // The library is loaded only beside a shared Foundation, which this program does not link.
    precondition(dlopen("libFoundation.so", RTLD_LAZY) != nil)
    print(NetworkingLibrary.load())
  }
}
