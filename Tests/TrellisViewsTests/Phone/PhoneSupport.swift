import SwiftUI
import TrellisTesting

@MainActor
func showOnPhone(_ scheme: ColorScheme = .light, @ViewBuilder _ content: @escaping () -> some View) -> TestHost {
  TestHost(Live(content: content), size: CGSize(width: 400, height: 780), theme: .phone, colorScheme: scheme)
}

extension TestHost {
  /// The first run of the text that is drawn with these characters.
  func run(_ string: String) -> TextRun? {
    func runs(in items: [DisplayItem]) -> [TextRun] {
      items.flatMap { item -> [TextRun] in
        switch item.content {
        case .text(let layout): layout.lines.flatMap(\.runs)
        case .group(let group): runs(in: group.items)
        default: []
        }
      }
    }
    return runs(in: viewGraph.displayList.items()).first { $0.string == string }
  }
}
