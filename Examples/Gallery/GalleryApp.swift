import SwiftUI

@main
struct GalleryApp: App {
  var body: some Scene {
    WindowGroup("Trellis Gallery", id: "gallery") { GalleryView() }
      .defaultSize(width: 896, height: 672)
  }
}

struct GalleryView: View {
  @State private var page: Page = .initial
  @Environment(\.isWindow) private var isWindow: Bool

  var body: some View {
    HStack(spacing: 0) {
      Sidebar(selection: $page).background(isWindow ? AnyShapeStyle(.background.secondary) : AnyShapeStyle(.clear))
      Divider()
      VStack(spacing: 0) {
        TitleBar(title: page.rawValue)
        Divider()
        if page.scrollsItself { content } else { ScrollView { content }.id(page) }
      }
    }
    .frame(minWidth: isWindow ? 560 : 0, minHeight: isWindow ? 320 : 0)
  }

  private var content: some View {
    page.content
      .frame(minWidth: 0, maxWidth: .infinity, alignment: .topLeading)
      .padding(.horizontal, isWindow ? 24 : 16)
      .padding(.vertical, isWindow ? 20 : 0)
  }
}

private struct TitleBar: View {
  let title: String
  @State private var preferred: ColorScheme? = nil
  @Environment(\.colorScheme) private var scheme: ColorScheme
  @Environment(\.isWindow) private var isWindow: Bool

  var body: some View {
    HStack {
      Text(title).font(.title2.weight(.semibold)).layoutPriority(1)
      Spacer()
      if isWindow {
        Button {
          preferred = scheme == .dark ? .light : .dark
        } label: {
          Label(scheme == .dark ? "Light" : "Dark", systemImage: scheme == .dark ? "sun.max" : "moon")
        }
      } else {
        ViewThatFits {
          Text("Tab or arrows, Return, or click. Ctrl-C quits.")
          Text("Ctrl-C quits.")
        }
        .foregroundStyle(.secondary)
      }
    }
    .lineLimit(1)
    .padding(.horizontal, isWindow ? 24 : 16)
    .padding(.vertical, isWindow ? 12 : 0)
    .preferredColorScheme(preferred)
  }
}
