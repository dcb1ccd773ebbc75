import SwiftUI

/// A button for each option, with the chosen one marked.
struct Choice<Option: Hashable>: View {
  private let options: [Option]
  private let title: (Option) -> String
  @Binding private var selection: Option
  @Environment(\.colorScheme) private var scheme: ColorScheme

  init(_ options: [Option], selection: Binding<Option>, title: @escaping (Option) -> String = { "\($0)" }) {
    self.options = options
    self.title = title
    _selection = selection
  }

  private var mark: Color { scheme == .dark ? .cyan : .accentColor }

  var body: some View {
    FlowLayout {
      ForEach(options, id: \.self) { option in
        Button {
          selection = option
        } label: {
          Text(title(option)).bold(option == selection).foregroundColor(option == selection ? mark : nil)
        }
      }
    }
  }
}
