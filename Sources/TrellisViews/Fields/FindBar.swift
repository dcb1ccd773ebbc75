import Foundation
import TrellisCore

/// What a bar or a menu can do to one editor.
struct EditorAccess {
  let handle: EditorHandle
  /// `nil` if it cannot be searched.
  let finding: Binding<Bool>?
  let query: Binding<String>
  let text: Binding<String>

  /// Opens the bar, to look for the selection if that is part of one line. Returns whether it could.
  @MainActor @discardableResult
  func find() -> Bool {
    let selected: String = handle.selectedText
    if !selected.isEmpty, !selected.contains(where: \.isNewline) { query.wrappedValue = selected }
    finding?.wrappedValue = true
    return finding != nil
  }

  /// Selects the next match in a direction, and goes round at the end.
  @MainActor
  func step(forwards: Bool, includingSelected: Bool = false) {
    let matches: [Range<Int>] = text.wrappedValue.bytes(matching: query.wrappedValue)
    guard let selection: Range<Int> = handle.selection else { return }
    let start: Int = includingSelected ? selection.lowerBound : selection.upperBound
    let next: Range<Int>? =
      forwards
      ? matches.first { $0.lowerBound >= start } ?? matches.first
      : matches.last { $0.upperBound <= selection.lowerBound } ?? matches.last
    next.map(handle.select)
  }

  /// Replaces all the matches, or the one that is selected and then goes to the next.
  @MainActor
  func replace(with replacement: String, all: Bool) {
    let selection: Range<Int>? = handle.selection
    handle.replace(with: replacement) { $0.bytes(matching: query.wrappedValue).filter { all || $0 == selection } }
    if !all { step(forwards: true) }
  }

  /// Replaces the selection with a form of itself, which stays selected.
  @MainActor
  func transform(_ change: (String) -> String) {
    guard let selection: Range<Int> = handle.selection, !selection.isEmpty else { return }
    let changed: String = change(handle.selectedText)
    handle.replace(with: changed) { _ in [selection] }
    handle.select(selection.lowerBound..<selection.lowerBound + changed.utf8.count)
  }
}

extension FocusedValues {
  private enum EditorKey: FocusedValueKey {
    typealias Value = EditorAccess
  }

  var editor: EditorAccess? {
    get { self[EditorKey.self] }
    set { self[EditorKey.self] = newValue }
  }
}

extension String {
  /// Where a query occurs, whatever its case, in UTF-8 offsets.
  func bytes(matching query: String) -> [Range<Int>] {
    // Searching a `Substring` would copy the rest of the text for each match.
    let whole: NSString = NSString(string: self)
    var found: [Range<Int>] = []
    var (place, end): (Int, Int) = (0, 0)
    func length(from start: Int, to stop: Int) -> Int { whole.substring(with: NSRange(start..<stop)).utf8.count }
    while place < whole.length {
      let match: NSRange = whole.range(of: query, options: .caseInsensitive, range: NSRange(place..<whole.length))
      guard match.length > 0 else { break }
      let start: Int = end + length(from: place, to: match.lowerBound)
      end = start + length(from: match.lowerBound, to: match.upperBound)
      found.append(start..<end)
      place = match.upperBound
    }
    return found
  }
}

/// The fields and the buttons for finding and replacing, above an editor.
struct FindBar {
  let access: EditorAccess
  let matches: [Range<Int>]
  let allowsReplacing: Bool
  let close: @MainActor () -> Void
  @State var replacement: String = ""
  @FocusState var isTyping: Bool
  @Environment(\.controlLook) var look: ControlLook
}

extension FindBar: View, BuiltInView {
  var body: some View {
    VStack(spacing: look.metrics.search.spacing) {
      HStack {
        TextField(.own("Find"), text: access.query).focused($isTyping).onSubmit { access.step(forwards: true) }
        if !access.query.wrappedValue.isEmpty {
          Text(number: matches.count).foregroundStyle(.secondary).accessibilityIdentifier("match count")
        }
        Group {
          Button(.own("Previous")) { access.step(forwards: false) }
          Button(.own("Next")) { access.step(forwards: true) }
        }
        .disabled(matches.isEmpty)
        Button(.own("Done"), action: close)
      }
      if allowsReplacing { replacing }
    }
    .padding(look.metrics.search.padding)
    .lineLimit(1).font(nil)
    // The app's own submit actions and styles are not for this.
    .submitScope().buttonStyle(.automatic).textFieldStyle(.roundedBorder).environment(\.isInColumns, false).environment(
      \.isInRow, false
    )
    .onExitCommand { close() }
    .onAppear { isTyping = true }
    .onChange(of: access.query.wrappedValue) { access.step(forwards: true, includingSelected: true) }
  }

  @MainActor private var replacing: some View {
    HStack {
      TextField(.own("Replace with"), text: $replacement).onSubmit { access.replace(with: replacement, all: false) }
      Group {
        Button(.own("Replace")) { access.replace(with: replacement, all: false) }
        Button(.own("Replace All")) { access.replace(with: replacement, all: true) }
      }
      .disabled(matches.isEmpty)
    }
  }
}
