import SwiftUI
import Testing
import TrellisTesting
import UniformTypeIdentifiers

private struct Chore: Codable, Transferable {
  let title: String

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: UTType(exportedAs: "org.example.chore"))
    ProxyRepresentation(exporting: \.title)
  }
}

private struct Impostor: Codable, Transferable {
  let number: Int

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: UTType(exportedAs: "org.example.chore"))
  }
}

private struct Reorder: DropDelegate {
  let name: String
  let log: Journal
  var operation: DropOperation = .move

  func dropEntered(info: DropInfo) { log.add("entered \(name)") }
  func dropExited(info: DropInfo) { log.add("left \(name)") }
  func dropUpdated(info: DropInfo) -> DropProposal? { DropProposal(operation: operation) }

  func performDrop(info: DropInfo) -> Bool {
    for provider: NSItemProvider in info.itemProviders(for: [.text]) {
      _ = provider.loadObject(ofClass: NSString.self) { text, _ in
        log.add("\(text.flatMap { $0 as Any as? String } ?? "") on \(name)")
      }
    }
    return true
  }
}

@MainActor @Suite struct DropTests {
  private let log: Journal = Journal()

  private func bin<Item: Transferable>(_ name: String, for type: Item.Type) -> some View {
    Text(name).frame(width: 96, height: 32).dropDestination(for: type) { items, point in
      log.add("\(items) at \(Int(point.x))")
      return true
    } isTargeted: {
      log.add("\(name) \($0)")
    }
  }

  private func board(_ theme: TestHost.Theme, isShown: Box<Bool> = Box(true)) -> TestHost {
    show(theme) {
      VStack(spacing: 0) {
        if isShown.value { Text("Wash").draggable(Chore(title: "wash")) }
        bin("chores", for: Chore.self)
        bin("words", for: String.self)
        bin("links", for: URL.self)
        bin("numbers", for: Impostor.self)
      }
    }
  }

  private func copies(of text: String, in host: TestHost) -> [CGRect] {
    func flattened(_ item: DisplayItem) -> [DisplayItem] {
      if case .group(let group) = item.content { group.items.flatMap(flattened) } else { [item] }
    }
    return host.viewGraph.displayList.items().flatMap(flattened).compactMap {
      if case .text(let layout) = $0.content, layout.lines.first?.runs.first?.string == text { $0.frame } else { nil }
    }
  }

  @Test(arguments: themes) func aValueIsDroppedInTheFormThatTheViewWants(theme: TestHost.Theme) throws {
    let host: TestHost = board(theme)
    try host.pressPointer(on: "Wash")
    for name: String in ["chores", "links", "words"] { try host.movePointer(to: name) }
    try host.releasePointer()
    #expect(log.take() == ["chores true", "chores false", "words true", "words false", #"["wash"] at 48"#])
    try host.drag("Wash", to: "chores")
    #expect(log.take().last?.contains(#"Chore(title: "wash")"#) == true)
  }

  @Test(arguments: themes) func aPreviewFollowsUntilEscape(theme: TestHost.Theme) throws {
    let host: TestHost = board(theme)
    let frame: CGRect = try host.frame(of: "Wash")
    try host.pressPointer(on: "Wash")
    try host.movePointer(by: across(16, down: 32))
    #expect(copies(of: "Wash", in: host) == [frame, frame.offsetBy(dx: 16, dy: 32)])
    host.press(.escape)
    #expect(copies(of: "Wash", in: host) == [frame])
    try host.releasePointer()
    #expect(log.take() == ["chores true", "chores false"])
  }

  @Test(arguments: themes) func aRowIsDroppedOnAnotherAndStillSelects(theme: TestHost.Theme) throws {
    let selection: Box<String?> = Box(nil)
    let host: TestHost = show(theme) {
      List(fruit, id: \.self, selection: selection.binding) { name in
        Text(name).frame(maxWidth: .infinity).contentShape(.rect).draggable(name)
          .dropDestination(for: String.self) { items, _ in
            log.add("\(items[0]) on \(name)")
            return true
          }
      }
    }
    try host.drag("Apple", to: "Cherry")
    #expect(log.take() == ["Apple on Cherry"] && selection.value == nil)
    try host.tap("Banana")
    #expect(selection.value == "Banana" && host.diagnostics.isEmpty)
  }

  @Test func aDragEndsWithItsView() throws {
    let isShown: Box<Bool> = Box(true)
    let host: TestHost = board(.desktop, isShown: isShown)
    try host.pressPointer(on: "Wash")
    try host.movePointer(to: "chores")
    isShown.value = false
    try host.releasePointer()
    #expect(log.take() == ["chores true", "chores false"] && copies(of: "Wash", in: host) == [])
  }

  @Test func anItemThatCannotBeReadIsReported() throws {
    let host: TestHost = board(.desktop)
    try host.drag("Wash", to: "numbers")
    #expect(log.take().last == "numbers false")
    #expect(host.diagnostics.map { $0.description.contains("could not be read") } == [true])
  }

  @Test(arguments: themes) func aDelegateFollowsADragAndCanRefuseIt(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      HStack {
        Text("source").onDrag { NSItemProvider(object: "milk" as NSString) }
        Text("shut").onDrop(of: [.text], delegate: Reorder(name: "shut", log: log, operation: .forbidden))
        Text("open").onDrop(of: ["public.text"], delegate: Reorder(name: "open", log: log))
      }
    }
    try host.drag("source", to: "shut")
    #expect(log.take() == ["entered shut", "left shut"])
    try host.drag("source", to: "open")
    #expect(log.take() == ["entered shut", "left shut", "entered open", "milk on open"])
  }

  @Test func theInnermostViewThatWantsADragGetsIt() throws {
    let isOver: Box<Bool> = Box(false)
    let host: TestHost = show {
      Text("file").draggable(URL(filePath: "/notes/a.txt")) { Text("preview") }
      VStack {
        bin("words", for: String.self)
        bin("off", for: URL.self).disabled(true)
        bin("links", for: URL.self)
      }
      .onDrop(of: [.fileURL], isTargeted: isOver.binding) { providers in
        _ = providers[0].loadObject(ofClass: URL.self) { url, _ in log.add(url?.path ?? "") }
        return true
      }
    }
    try host.pressPointer(on: "file")
    let overs: [Bool] = try ["words", "links", "off"].map {
      try host.movePointer(to: $0)
      return isOver.value
    }
    #expect(overs == [true, false, true] && copies(of: "preview", in: host).count == 1)
    try host.releasePointer()
    #expect(log.take() == ["links true", "links false", "/notes/a.txt"] && !isOver.value)
  }
}
