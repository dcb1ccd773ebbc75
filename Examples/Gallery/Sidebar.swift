import SwiftUI

struct Sidebar: View {
  @Binding var selection: Page
  @Environment(\.isWindow) private var isWindow: Bool

  var body: some View {
    ScrollView {
      VStack(alignment: .leading, spacing: 0) {
        ForEach(Page.topics, id: \.title) { topic in
          Text(topic.title)
            .font(.subheadline.weight(.semibold))
            .foregroundStyle(.secondary)
            .padding(EdgeInsets(top: isWindow ? 14 : 0, leading: 8, bottom: isWindow ? 4 : 0, trailing: 8))
          ForEach(topic.pages) { page in Row(page: page, isSelected: page == selection) { selection = page } }
        }
      }
      .frame(width: isWindow ? 156 : 120)
      .padding(.horizontal, isWindow ? 12 : 0)
      .padding(.bottom, isWindow ? 12 : 0)
    }
  }
}

private struct Row: View {
  let page: Page
  let isSelected: Bool
  let select: () -> Void
  @State private var isHovered: Bool = false
  @Environment(\.isWindow) private var isWindow: Bool

  var body: some View {
    HStack {
      if isWindow {
        Image(systemName: page.symbol).foregroundStyle(isSelected ? Color.white : .accentColor).frame(width: 18)
      }
      Text(page.rawValue).foregroundStyle(isSelected ? Color.white : .primary).padding(.leading, isWindow ? 0 : 8)
    }
    .padding(.horizontal, 8)
    .frame(maxWidth: .infinity, minHeight: isWindow ? 25 : 16, alignment: .leading)
    .background(
      isSelected ? Color.accentColor : .primary.opacity(isHovered ? 0.08 : 0), in: .rect(cornerRadius: isWindow ? 5 : 0)
    )
    .contentShape(.rect)
    .focusable()
    .onKeyPress(keys: [.return, .space]) { _ in
      select()
      return .handled
    }
    .onTapGesture(perform: select)
    .onHover { isHovered = $0 }
  }
}
