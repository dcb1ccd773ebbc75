import Foundation
import TrellisCore

/// A picker that pushes a list of its options, and pops it at a choice.
struct PagePicker<Label: View, Value: Hashable, Content: View> {
  let label: Label
  let options: Options<Value, Content>
  @State var isOpen: Bool = false
}

extension PagePicker: View, BuiltInView {
  var body: some View {
    NavigationLink(isActive: $isOpen) {
      Form { Options(selection: closingSelection, content: options.content).shown(as: .row) }
        .navigationBarTitleDisplayMode(.inline)
    } label: {
      ControlLabel(label: label)
      Spacer(minLength: 0)
      options.current.foregroundStyle(.secondary)
    }
  }

  @MainActor private var closingSelection: Binding<Value> {
    Binding(get: { options.selection.wrappedValue }, set: { (options.selection.wrappedValue, isOpen) = ($0, false) })
  }
}
