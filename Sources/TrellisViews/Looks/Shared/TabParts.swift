import Foundation
import TrellisCore

/// Leaves the icon and the title for the stack around them to arrange.
struct LooseLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.icon.decorative()
    configuration.title
  }
}

extension Text {
  /// The text in white on a red capsule, which lets clicks through.
  @MainActor
  func onBadgeCapsule() -> some View {
    font(.caption).foregroundStyle(.white).lineLimit(1).fixedSize()
      .padding(.horizontal, 4).frame(minWidth: 16, minHeight: 16).background(.red, in: .capsule)
      .allowsHitTesting(false)
  }
}
