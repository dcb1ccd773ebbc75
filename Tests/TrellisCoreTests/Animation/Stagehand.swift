import SwiftUI
import TrellisTesting

/// A value that a test animates.
@MainActor @Observable
final class Dial<Value> {
  var value: Value

  init(_ value: Value) {
    self.value = value
  }

  func host(theme: TestHost.Theme = .desktop, @ViewBuilder _ content: @escaping (Value) -> some View) -> TestHost {
    TestHost(DialView(dial: self, content: content), size: CGSize(width: 400, height: 400), theme: theme)
  }

  /// Sets the value, by default over one second at one speed, and shows the first frame of that.
  func set(_ new: Value, _ animation: Animation? = .linear(duration: 1), in host: TestHost) {
    withAnimation(animation) { value = new }
    host.update()
  }
}

private struct DialView<Value, Content: View>: View {
  let dial: Dial<Value>
  let content: (Value) -> Content

  var body: some View { content(dial.value) }
}

extension TestHost {
  func advance(_ seconds: Double) { advance(by: .seconds(seconds)) }

  /// Every item that is drawn, with the product of the opacities around it.
  var leaves: [(item: DisplayItem, opacity: Float)] {
    func flatten(_ items: [DisplayItem], _ opacity: Float) -> [(item: DisplayItem, opacity: Float)] {
      items.flatMap { item in
        guard case .group(let group) = item.content else { return [(item, opacity)] }
        if case .opacity(let own) = group.effect { return flatten(group.items, opacity * own) }
        return flatten(group.items, opacity)
      }
    }
    return flatten(viewGraph.displayList.items(), 1)
  }
}

@MainActor
func tile(_ name: String, side: CGFloat = 20) -> some View {
  Color.red.frame(width: side, height: side).accessibilityIdentifier(name)
}

infix operator ≈ : ComparisonPrecedence

/// Within 0.01.
func ≈ (first: some BinaryFloatingPoint, second: Double) -> Bool { abs(Double(first) - second) <= 0.01 }
