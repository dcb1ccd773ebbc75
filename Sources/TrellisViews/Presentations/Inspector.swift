import Foundation
import TrellisCore

extension View {
  /// Shows a column after this view. On a phone it is a sheet.
  nonisolated public func inspector(isPresented: Binding<Bool>, @ViewBuilder content: () -> some View) -> some View {
    modifier(InspectorColumn(isPresented: isPresented, column: content()))
  }

  /// Sets the width of the inspector that this view is in. It cannot be dragged, so only `ideal` counts.
  nonisolated public func inspectorColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
    preference(key: InspectorWidth.self, value: ideal)
  }

  /// Sets the width of the inspector that this view is in.
  nonisolated public func inspectorColumnWidth(_ width: CGFloat) -> some View { inspectorColumnWidth(ideal: width) }
}

private enum InspectorWidth: PreferenceKey {
  static let defaultValue: CGFloat = 272

  static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = nextValue() }
}

private struct InspectorColumn<Column: View> {
  @Binding var isPresented: Bool
  let column: Column
  @State var width: CGFloat = InspectorWidth.defaultValue
  @Environment(\.look) var look: Look
}

extension InspectorColumn: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    if look.behavior.showsInspectorsAsSheets {
      content.sheet(isPresented: $isPresented) { column }
    } else {
      HStack(spacing: 0) {
        VStack { content }.frame(maxWidth: .infinity, maxHeight: .infinity)
        if isPresented {
          Divider()
          VStack { column }.frame(width: width).onPreferenceChange(InspectorWidth.self) { width = $0 }
            .modifier(UnderHeader()).frame(width: width)
        }
      }
      .focusedSceneValue(\.showsInspector, $isPresented)
    }
  }
}
