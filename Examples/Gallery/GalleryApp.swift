import SwiftUI

@main
struct GalleryApp: App {
  var body: some Scene {
    WindowGroup("Trellis Gallery") {
      GalleryView()
    }
  }
}

enum Page: String, CaseIterable, Identifiable {
  case state = "State"
  case identity = "Identity"
  case models = "Models"
  case effects = "Effects"
  case layout = "Stacks"
  case grid = "Grid"
  case customLayout = "Layouts"
  case geometry = "Geometry"
  case text = "Text"
  case paragraphs = "Paragraphs"
  case lazyStack = "Lazy stack"
  case lazyGrid = "Lazy grid"
  case colors = "Colours"
  case shapes = "Shapes"
  case styles = "Styles"
  case filters = "Filters"
  case images = "Images"
  case canvas = "Canvas"

  var id: String { rawValue }
}

struct GalleryView: View {
  @State private var page: Page = .state

  var body: some View {
    VStack(spacing: 0) {
      HStack {
        Text("Trellis Gallery").bold().layoutPriority(1)
        Spacer()
        ViewThatFits {
          Text("Tab or arrows, Return, or click. Ctrl-C quits.")
          Text("Ctrl-C quits.")
        }
      }
      .lineLimit(1)
      .padding(.horizontal)
      .foregroundStyle(.white)
      .background(.indigo)

      HStack(alignment: .top, spacing: 0) {
        ScrollView { Sidebar(selection: $page).padding() }
        Divider()
        content
          .frame(minWidth: 0, maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
      }
    }
  }

  @ViewBuilder private var content: some View {
    switch page {
    case .state: Scrolling { StatePage() }
    case .identity: Scrolling { IdentityPage() }
    case .models: Scrolling { ModelsPage() }
    case .effects: Scrolling { EffectsPage() }
    case .layout: Scrolling { LayoutPage() }
    case .grid: Scrolling { GridPage() }
    case .customLayout: Scrolling { CustomLayoutPage() }
    case .geometry: Scrolling { GeometryPage() }
    case .text: Scrolling { TextPage() }
    case .paragraphs: Scrolling { ParagraphsPage() }
    case .lazyStack: LazyStackPage().padding()
    case .lazyGrid: LazyGridPage().padding()
    case .colors: Scrolling { ColorsPage() }
    case .shapes: Scrolling { ShapesPage() }
    case .styles: Scrolling { StylesPage() }
    case .filters: Scrolling { FiltersPage() }
    case .images: Scrolling { ImagesPage() }
    case .canvas: Scrolling { CanvasPage() }
    }
  }
}

/// Lets a page scroll when the window is too short for it.
private struct Scrolling<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View {
    ScrollView {
      content.frame(minWidth: 0, maxWidth: .infinity, alignment: .leading).padding()
    }
  }
}

struct Sidebar: View {
  @Binding var selection: Page

  var body: some View {
    VStack(alignment: .leading) {
      ForEach(Page.allCases) { page in
        Button {
          selection = page
        } label: {
          Text(page.rawValue)
            .bold(page == selection)
            .foregroundColor(page == selection ? .accentColor : nil)
            .frame(width: 80, alignment: .leading)
        }
      }
    }
  }
}

/// A titled part of a page.
struct Exhibit<Content: View>: View {
  let title: LocalizedStringKey
  @ViewBuilder let content: Content

  var body: some View {
    VStack(alignment: .leading) {
      Text(title).font(.headline)
      content
    }
  }
}
