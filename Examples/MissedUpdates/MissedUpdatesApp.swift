import SwiftUI

/// Twelve views that miss an update, each beside its mended form.
///
///     TRELLIS_INSPECT=1 swift run MissedUpdates
///     swift run trellis inspect why-not NotPublished    # in another terminal, after a click on its button
@main
struct MissedUpdatesApp: App {
  var body: some Scene {
    WindowGroup {
      ScrollView {
        Grid(alignment: .leading, horizontalSpacing: 24, verticalSpacing: 0) {
          GridRow {
            Text("Ask about")
            Text("Broken")
            Text("Mended")
          }
          .bold()
          row("NeverRead", NeverRead(), NeverReadMended())
          row("EqualValue", EqualValue(), EqualValueMended())
          row("UnattachedCopy", UnattachedCopy(), UnattachedCopyMended())
          row("NotDynamic", NotDynamic(), NotDynamicMended())
          row("NotPublished", NotPublished(), NotPublishedMended())
          row("NestedObject", NestedObject(), NestedObjectMended())
          row("PlainProperty", PlainProperty(), PlainPropertyMended())
          row("MadeAfresh", Parent { MadeAfresh(count: $0) }, Parent { MadeAfreshMended(count: $0) })
          row("ReadOutside", ReadOutside(), ReadOutsideMended())
          row("CustomEquals", Parent { CustomEquals(count: $0) }, Parent { CustomEqualsMended(count: $0) })
          row("InitialValue", Parent { InitialValue(count: $0) }, Parent { InitialValueMended(count: $0) })
          row("NoStorage", NoStorage(count: .constant(0)), NoStorageOwner())
        }
        .padding()
      }
    }
  }

  @MainActor
  private func row(_ name: String, _ broken: some View, _ mended: some View) -> some View {
    GridRow {
      Text(name)
      broken
      mended
    }
  }
}

/// A number, and a button that should add one to it.
@MainActor
func counter(_ count: Int, add: @escaping @MainActor () -> Void) -> some View {
  HStack {
    Text("\(count)")
    Button("Add", action: add)
  }
  .fixedSize()
}

/// Gives its content a number, and has a button that adds one to it.
struct Parent<Content: View>: View {
  let content: (Int) -> Content
  @State private var count: Int = 0

  var body: some View {
    HStack {
      content(count)
      Button("Next") { count += 1 }
    }
  }
}
