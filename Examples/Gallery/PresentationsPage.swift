import SwiftUI
import UniformTypeIdentifiers

struct PresentationsPage: View {
  private enum Kind: String, CaseIterable {
    case sheet = "Sheet"
    case cover = "Cover"
    case popover = "Popover"
    case alert = "Alert"
    case dialog = "Dialog"
    case files = "Files"
    case folder = "Folder"
    case export = "Export"
  }

  @State private var shown: Kind? = nil
  @State private var last: String = "nothing"
  @State private var name: String = ""
  @State private var wraps: Bool = true
  @State private var order: String = "Name"

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Exhibit(title: "Menus") {
        FlowLayout {
          Menu("Actions") { items }
          Menu("Save", content: { item("Save As…") }, primaryAction: { last = "Save" })
          item("Tip").help("Rest the pointer here for a tip")
        }
        Text("Right-click here for a context menu.").focusable().contextMenu { items }
      }
      Exhibit(title: "Presentations") {
        FlowLayout {
          opener(.sheet).sheet(isPresented: isShown(.sheet)) { card }
          opener(.cover).fullScreenCover(isPresented: isShown(.cover)) { card }
          opener(.popover).popover(isPresented: isShown(.popover)) { card.frame(width: 256) }
          opener(.alert).alert("Name the plant", isPresented: isShown(.alert)) {
            TextField("Name", text: $name)
            Button("Cancel", role: .cancel) {}
            Button("Save") { last = name }
          } message: {
            Text("It goes on the label.")
          }
          opener(.dialog).confirmationDialog("Pull it up?", isPresented: isShown(.dialog)) {
            item("Move It")
            Button("Compost It", role: .destructive) { last = "Compost It" }
          }
        }
      }
      Exhibit(title: "Files") {
        FlowLayout {
          opener(.files).fileImporter(
            isPresented: isShown(.files), allowedContentTypes: [.text, .image], allowsMultipleSelection: true,
            onCompletion: report)
          opener(.folder).fileImporter(isPresented: isShown(.folder), allowedContentTypes: [.folder]) {
            report($0.map { [$0] })
          }
          opener(.export).fileExporter(
            isPresented: isShown(.export), document: PlantLabel(), contentType: .plainText, defaultFilename: "Label"
          ) { report($0.map { [$0] }) }
        }
      }
      Text("Last chosen: \(last)")
    }
  }

  @ViewBuilder private var items: some View {
    Button("Duplicate", systemImage: "doc.on.doc") { last = "Duplicate" }.keyboardShortcut("d")
    item("Rename").disabled(true)
    Section("View") {
      Toggle("Wrap Lines", isOn: $wraps)
      Picker("Sort By", selection: $order) { ForEach(["Name", "Date", "Size"], id: \.self) { Text($0) } }.pickerStyle(
        .menu)
    }
    Button("Delete", systemImage: "trash", role: .destructive) { last = "Delete" }
  }

  private var card: some View {
    VStack(alignment: .leading) {
      Text("A name for the plant").font(.headline)
      TextField("Name", text: $name)
      Button("Done") { shown = nil }.buttonStyle(.borderedProminent).keyboardShortcut(.defaultAction)
    }
    .padding()
  }

  private func item(_ title: String) -> some View { Button(title) { last = title } }
  private func opener(_ kind: Kind) -> some View { Button(kind.rawValue) { shown = kind } }

  private func report(_ result: Result<[URL], any Error>) {
    do { last = try result.get().map(\.lastPathComponent).joined(separator: ", ") } catch {
      last = error.localizedDescription
    }
  }

  private func isShown(_ kind: Kind) -> Binding<Bool> {
    Binding(get: { shown == kind }, set: { shown = $0 ? kind : nil })
  }
}

private struct PlantLabel: FileDocument {
  static let readableContentTypes: [UTType] = [.plainText]

  var contents: Data = Data("Clematis\n".utf8)

  func fileWrapper(configuration: WriteConfiguration) -> FileWrapper { FileWrapper(regularFileWithContents: contents) }
}

extension PlantLabel {
  init(configuration: ReadConfiguration) {
    self.init(contents: configuration.file.regularFileContents ?? Data())
  }
}
