import SwiftUI

/// A titled grid of specimens.
struct Specimens<Content: View>: View {
  let title: LocalizedStringKey
  @ViewBuilder let content: Content

  var body: some View {
    Exhibit(title: title) {
      LazyVGrid(
        columns: [GridItem(.adaptive(minimum: 96, maximum: 128), spacing: 16)], alignment: .leading, spacing: 16
      ) {
        content
      }
    }
  }
}

/// One thing to look at, with its name below it.
struct Specimen<Content: View>: View {
  private let name: String
  private let content: Content

  init(_ name: String, @ViewBuilder content: () -> Content) {
    self.name = name
    self.content = content()
  }

  var body: some View {
    VStack {
      content.frame(width: 96, height: 64)
      Text(name).font(.caption).foregroundStyle(.secondary).lineLimit(1)
    }
  }
}
