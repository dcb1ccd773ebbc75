import Foundation
import TrellisCore

extension View {
  /// Shows or hides some of the bars around this view. With none named, it is the one at the top.
  nonisolated public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    barVisibility(visibility, for: bars)
  }

  /// With `.hidden`, takes away the fill and the rule of the bars of the page that this view is in.
  nonisolated public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...)
    -> some View
  {
    modifier(BarBackground(wanted: BarLook(visibility: visibility), bars: bars))
  }

  /// Names the page with a title that the user can edit in its bar.
  public func navigationTitle(_ title: Binding<String>) -> some View {
    toolbar {
      ToolbarItem(placement: .principal) {
        TextField(.own("Title"), text: title).textFieldStyle(.plain).font(.headline).multilineTextAlignment(.center)
          .frame(maxWidth: 240)
      }
    }
  }
}
