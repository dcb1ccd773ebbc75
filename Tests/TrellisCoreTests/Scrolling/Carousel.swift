import SwiftUI
import TrellisTesting

/// Cards as wide as their scroll view's container, named by their numbers.
@MainActor
func cards(_ count: Int = 10, spacing: CGFloat = 0, width: CGFloat? = nil, isLazy: Bool = false) -> some View {
  let rows: some View = ForEach(0..<count, id: \.self) { number in
    Text("\(number)").containerRelativeFrame(.horizontal) { length, _ in width ?? length }.frame(height: 100)
      .background(.red).accessibilityElement().accessibilityIdentifier("card \(number)")
  }
  return ScrollView(.horizontal) {
    if isLazy {
      LazyHStack(spacing: spacing) { rows }.scrollTargetLayout()
    } else {
      HStack(spacing: spacing) { rows }.scrollTargetLayout()
    }
  }
}

/// Rows 20 points high, named by their numbers.
@MainActor
func column(_ count: Int = 50) -> some View {
  ScrollView {
    LazyVStack(spacing: 0) {
      ForEach(0..<count, id: \.self) { Color.red.frame(height: 20).accessibilityIdentifier("row \($0)") }
    }
    .scrollTargetLayout()
  }
}

func sideways(_ distance: CGFloat) -> CGSize { CGSize(width: distance, height: 0) }
func downwards(_ distance: CGFloat) -> CGSize { CGSize(width: 0, height: distance) }

extension TestHost {
  func left(ofCard number: Int) throws -> CGFloat { try frame(of: "card \(number)").minX }
  func top(ofRow number: Int) throws -> CGFloat { try frame(of: "row \(number)").minY }

  /// Lets a pause pass, and then any glide end.
  func rest() {
    for _ in 0..<3 { advance(by: .seconds(4)) }
  }

  /// Drags from the centre of the window. With no duration it has no speed.
  func pull(by distance: CGSize, over duration: Duration = .zero) throws {
    pressPointer(at: CGPoint(x: 150, y: 100))
    for _ in 0..<2 {
      if duration > .zero { advance(by: duration / 2) }
      try movePointer(by: CGSize(width: distance.width / 2, height: distance.height / 2))
    }
    try releasePointer()
  }
}
