import Testing
import TrellisKit
import TrellisTesting

private struct Field: NSViewRepresentable {
  final class Coordinator: NSObject, NSTextFieldDelegate {
    let text: Binding<String>

    init(text: Binding<String>) {
      self.text = text
    }

    func controlTextDidChange(_ notification: Notification) {
      text.wrappedValue = (notification.object as? NSTextField)?.stringValue ?? ""
    }
  }

  @Binding var text: String

  func makeCoordinator() -> Coordinator { Coordinator(text: $text) }

  func makeNSView(context: Context) -> NSTextField {
    let field: NSTextField = NSTextField()
    field.placeholderString = "Name"
    field.delegate = context.coordinator
    return field
  }

  func updateNSView(_ field: NSTextField, context: Context) { field.stringValue = text }
}

private struct Digits: UIViewRepresentable {
  final class Coordinator: NSObject, UITextFieldDelegate {
    func textField(_ field: UITextField, shouldChangeCharactersIn range: NSRange, replacementString text: String)
      -> Bool
    {
      text.allSatisfy(\.isNumber)
    }
  }

  let field: UITextField

  func makeCoordinator() -> Coordinator { Coordinator() }
  func makeUIView(context: Context) -> UITextField { field }

  func updateUIView(_ field: UITextField, context: Context) {
    field.placeholder = "Code"
    field.delegate = context.coordinator
  }
}

@MainActor
struct RepresentableTests {
  @Test func aFieldAndItsBindingFollowEachOther() throws {
    struct Screen: View {
      @State private var name: String = ""

      var body: some View {
        Field(text: $name)
        Text("Hello \(name)")
        Button("Rename") { name = "Bo" }
      }
    }
    let host: TestHost = TestHost(VStack { Screen() })
    try host.type("Al", into: "Name")
    #expect(host.texts == ["Al", "Hello Al", "Rename"])
    try host.tap("Rename")
    #expect(host.texts == ["Bo", "Hello Bo", "Rename"])
    #expect(host.diagnostics.isEmpty)
  }

  @Test func aDelegateCanRefuseWhatIsTyped() throws {
    let field: UITextField = UITextField()
    let host: TestHost = TestHost(Digits(field: field))
    try host.type("1", into: "Code")
    for key: KeyEquivalent in ["a", "2"] { host.press(key) }
    #expect(field.text == "12" && host.texts == ["12"] && field.isFirstResponder)
  }

  @Test func aViewIsMadeOnceFindsItsWindowAndIsDismantled() throws {
    final class Finder: NSView {
      var log: [String] = []

      override func viewDidMoveToWindow() { log.append("\(window?.frame.width ?? 0)") }
    }
    struct Probe: NSViewRepresentable {
      let finder: Finder
      let count: Int

      func makeNSView(context: Context) -> Finder {
        finder.log.append("made")
        return finder
      }

      func updateNSView(_ view: Finder, context: Context) { view.log.append("update \(count)") }
      static func dismantleNSView(_ view: Finder, coordinator: ()) { view.log.append("gone") }
    }
    struct Screen: View {
      let finder: Finder
      @State private var count: Int = 0

      var body: some View {
        Button("Next") { count += 1 }.background { if count < 2 { Probe(finder: finder, count: count) } }
      }
    }
    let finder: Finder = Finder()
    let host: TestHost = TestHost(Screen(finder: finder), size: CGSize(width: 300, height: 200))
    try host.tap("Next")
    try host.tap("Next")
    #expect(finder.log.prefix(4) == ["made", "update 0", "300.0", "update 1"])
    #expect(finder.log.dropFirst(4).sorted() == ["0.0", "gone"])
  }

  @Test func aLabelShowsWhatIsSetLater() {
    struct Caption: UIViewRepresentable {
      let label: UILabel

      func makeUIView(context: Context) -> UIView {
        let view: UIVisualEffectView = UIVisualEffectView(effect: UIBlurEffect(style: .systemThinMaterial))
        view.contentView.addSubview(label)
        return view
      }

      func updateUIView(_ view: UIView, context: Context) {}
    }
    let label: UILabel = UILabel()
    let host: TestHost = TestHost(Caption(label: label))
    label.text = "Later"
    host.update()
    #expect(host.texts == ["Later"])
  }

  @Test func anImagePickerThatIsCancelledTakesItsSheetAway() throws {
    struct Picker: UIViewControllerRepresentable {
      func makeUIViewController(context: Context) -> UIImagePickerController { UIImagePickerController() }
      func updateUIViewController(_ picker: UIImagePickerController, context: Context) {}
    }
    struct Screen: View {
      @State private var isPicking: Bool = false

      var body: some View {
        Button("Pick \(isPicking.description)") { isPicking = true }.sheet(isPresented: $isPicking) { Picker() }
      }
    }
    let host: TestHost = TestHost(Screen(), size: CGSize(width: 800, height: 600))
    try host.tap("Pick false")
    try host.tap("Cancel")
    host.advance(by: .seconds(1))
    #expect(host.texts == ["Pick false"])
  }
}
