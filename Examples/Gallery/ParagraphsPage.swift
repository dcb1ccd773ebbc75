import SwiftUI

struct ParagraphsPage: View {
  @State private var alignment: TextAlignment = .leading
  @State private var limit: Int? = nil
  @State private var truncation: Text.TruncationMode = .tail
  @State private var spacing: CGFloat = 0

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Grid(alignment: .leading, verticalSpacing: 0) {
        row("Alignment", Choice(TextAlignment.allCases, selection: $alignment))
        row("Line limit", Choice([nil, 1, 2, 3], selection: $limit) { $0.map(String.init) ?? "none" })
        row("Truncation", Choice([.head, .middle, .tail], selection: $truncation))
        row("Spacing", Choice([0, 16], selection: $spacing) { "\(Int($0))" })
      }
      Text(
        """
        A parent **proposes** a size, its child **reports** the size that it wants, and the parent **places** it. \
        Text wraps to the width that it is offered, and when it runs out of lines it leaves something out.
        """
      )
      .multilineTextAlignment(alignment)
      .lineLimit(limit)
      .truncationMode(truncation)
      .lineSpacing(spacing)
      .padding()
      .frame(maxWidth: .infinity)
      .foregroundStyle(.white)
      .background(.indigo)
      .softened()
    }
  }

  private func row(_ title: LocalizedStringKey, _ choice: some View) -> some View {
    GridRow {
      Text(title).bold().lineLimit(1)
      choice.roomy(3)
    }
  }
}
