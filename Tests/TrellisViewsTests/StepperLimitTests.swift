import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct StepperLimitTests {
  /// The value after each of some actions.
  private func values<Value: Strideable>(
    from start: Value, in bounds: ClosedRange<Value>, step: Value.Stride, after actions: [String]
  ) throws -> [Value] {
    let number: Box<Value> = Box(start)
    let host: TestHost = show { Stepper("Count", value: number.binding, in: bounds, step: step) }
    return try actions.map { action in
      try host.perform(action, on: "Count")
      return number.value
    }
  }

  @Test func theLargestStepsReachTheBounds() throws {
    let actions: [String] = ["increment", "decrement", "decrement"]
    #expect(try values(from: 0, in: Int.min...Int.max, step: .min, after: actions) == [.min, 0, .max])
    #expect(try values(from: 0, in: Int.min...Int.max, step: .max, after: actions) == [.max, 0, -Int.max])
    #expect(try values(from: 5, in: 0...9, step: .min, after: actions) == [0, 9, 9])
    #expect(try values(from: 5, in: UInt8.min...UInt8.max, step: 300, after: actions) == [255, 0, 0])
    #expect(try values(from: -1, in: Int128.min...Int128.max, step: 2, after: actions) == [1, -1, -3])
    #expect(try values(from: .max, in: UInt.min...UInt.max, step: 1, after: actions) == [.max, .max - 1, .max - 2])
    #expect(try values(from: 0, in: -Double.infinity...Double.infinity, step: 2, after: actions) == [2, 0, -2])
  }

  @Test(arguments: [0, Double.nan, .infinity, -.infinity])
  func aStepThatGoesNowhereIsReported(step: Double) throws {
    let number: Box<Double> = Box(5)
    let host: TestHost = show { Stepper("Count", value: number.binding, step: step) }
    try host.perform("increment", on: "Count")
    #expect(number.value == 5)
    #expect(host.diagnostics.map { $0.summary.hasPrefix("A Stepper's step is zero") } == [true])
  }

  @Test func aSliderWithAVanishingStepGoesWhereItIsPut() throws {
    let number: Box<Double> = Box(50)
    let host: TestHost = show { Slider(value: number.binding, in: 0...100, step: .leastNonzeroMagnitude) }
    host.press([.tab, .leftArrow])
    #expect(number.value == 50)
  }
}
