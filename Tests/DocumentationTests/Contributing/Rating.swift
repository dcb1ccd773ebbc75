import TrellisCore

@testable import TrellisViews

/// A row of five stars, of which the user chooses some.
public struct Rating {
  @ControlBinding private var value: Int
  @Environment(\.controlLook) private var look: ControlLook

  /// Creates a rating from 0 to 5.
  public init(value: Binding<Int>) {
    _value = ControlBinding(value)
  }
}

extension Rating: View, BuiltInView {
  public var body: some View {
    HStack(spacing: look.metrics.controls.gap) {
      ForEach(1...5, id: \.self) { count in
        Control(role: .button) {
          value = count
        } content: { _, _ in
          Text(verbatim: count <= value ? "★" : "☆")
        }
        .accessibilityLabel(Text(verbatim: "\(count)/5"))
      }
    }
  }
}
