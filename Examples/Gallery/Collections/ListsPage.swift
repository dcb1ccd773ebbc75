import SwiftUI

struct ListsPage: View {
  @State private var look: ListLook = .inset
  @State private var folder: String? = "Inbox"

  var body: some View {
    VStack(alignment: .leading) {
      HStack {
        Picker("Style", selection: $look) { ForEach(ListLook.allCases, id: \.self) { Text($0.rawValue) } }
        Spacer()
        EditButton()
      }
      HStack(spacing: 0) {
        Folders(selection: $folder).frame(width: 184)
        Divider()
        look.applied(to: Messages())
      }
      Text("Drag a row to move or swipe it. Delete deletes, Ctrl-R refreshes.").foregroundStyle(.secondary)
    }
  }
}

private enum ListLook: String, CaseIterable {
  case inset, plain, grouped, insetGrouped, bordered

  @MainActor @ViewBuilder
  func applied(to list: some View) -> some View {
    switch self {
    case .inset: list.listStyle(.inset)
    case .plain: list.listStyle(.plain)
    case .grouped: list.listStyle(.grouped)
    case .insetGrouped: list.listStyle(.insetGrouped)
    case .bordered: list.listStyle(.bordered)
    }
  }
}

private struct Folder: Identifiable {
  let id: String
  var children: [Folder]? = nil
}

private struct Folders: View {
  @Binding var selection: String?
  @State private var showsTags: Bool = true

  private let archive: [Folder] = [
    Folder(id: "Garden", children: [Folder(id: "Seeds"), Folder(id: "Tools", children: [Folder(id: "Shears")])]),
    Folder(id: "Travel", children: [Folder(id: "Lisbon")]), Folder(id: "Receipts"),
  ]

  var body: some View {
    List(selection: $selection) {
      Section("Mail") {
        Label("Inbox", systemImage: "tray").badge(12).tag("Inbox")
        Label("Sent", systemImage: "paperplane").tag("Sent")
        Label("Bin", systemImage: "trash").tag("Bin")
      }
      Section("Archive") { OutlineGroup(archive, children: \.children) { Text($0.id) } }
      Section("Tags", isExpanded: $showsTags) {
        ForEach(["Home", "Work"], id: \.self) { Label($0, systemImage: "tag") }
      }
    }
    .listStyle(.sidebar)
  }
}

private struct Messages: View {
  @State private var pinned: [String] = ["Order the beans", "Mend the gate", "Call the nursery"]
  @State private var flagged: Set<String> = []
  @State private var selection: Set<String> = []

  private static let older: [String] = (1...100_000).map { "Message \($0)" }

  var body: some View {
    List(selection: $selection) {
      Section {
        ForEach(pinned, id: \.self) { row($0) }
          .onDelete { pinned.remove(atOffsets: $0) }
          .onMove { pinned.move(fromOffsets: $0, toOffset: $1) }
      } header: {
        Text("Pinned")
      } footer: {
        Text("These can be moved and deleted.")
      }
      Section("Older") { ForEach(Self.older, id: \.self) { row($0) } }
    }
    .refreshable {
      try? await Task.sleep(for: .seconds(1))
      pinned.insert("News \(UUID().uuidString.prefix(4))", at: 0)
    }
  }

  private func row(_ title: String) -> some View {
    Text(title)
      .badge(flagged.contains(title) ? "Flagged" : nil)
      .swipeActions(edge: .leading) { Button("Flag") { flagged.formSymmetricDifference([title]) }.tint(.orange) }
  }
}
