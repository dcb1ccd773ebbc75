import SwiftUI
import TrellisTesting

/// What gestures have done, in order.
@MainActor
final class Journal {
  private var entries: [String] = []

  func add(_ entry: String) {
    entries.append(entry)
  }

  /// Returns the entries since the last call.
  func take() -> [String] { exchange(&entries, with: []) }

  func tap(_ name: String, count: Int = 1) -> some Gesture { TapGesture(count: count).onEnded { self.add(name) } }
  func hold(_ name: String) -> some Gesture { LongPressGesture().onEnded { _ in self.add(name) } }

  func drag(_ name: String, from distance: CGFloat = 10) -> some Gesture {
    DragGesture(minimumDistance: distance).onEnded { self.add("\(name) \(Int($0.translation.width))") }
  }
}

/// A view of 96 by 64 points. In the middle of the window, its corner is at (112, 64).
func pad(_ name: String = "pad") -> some View {
  Color.red.frame(width: 96, height: 64).accessibilityIdentifier(name)
}

func across(_ width: CGFloat, down height: CGFloat = 0) -> CGSize { CGSize(width: width, height: height) }
