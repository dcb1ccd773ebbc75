import Foundation
import TrellisCore
import TrellisEditing

// Reading text, and editing it. Offsets count Unicode scalars.
extension Responder {
  private var editor: AssistedEditor? { tree?.editor(of: object) }
  private var count: Int { object.text?.unicodeScalars.count ?? 0 }

  private var selection: Accessible.Selection? {
    object.selection ?? editor.map { Accessible.Selection(anchor: $0.selection.anchor, head: $0.selection.head) }
  }

  var textProperties: [String: BusValue] { ["CharacterCount": .int(count), "CaretOffset": .int(selection?.head ?? 0)] }

  func answerAsText(_ call: BusMessage) throws(BusError) -> [BusValue] {
    lazy var text: TextUnits = TextUnits(object.text ?? "")
    let none: BusValue = .dictionary([:])
    switch call.member {
    case "GetText": return [.string(text[try range(in: call, at: 0)])]
    case "GetCharacterAtOffset": return [.int(Int(text.scalars[ifPresent: try call.int(0)]?.value ?? 0))]
    case "GetStringAtOffset", "GetTextAtOffset", "GetTextBeforeOffset", "GetTextAfterOffset":
      let found: Range<Int> = try unit(in: text, for: call)
      return [.string(text[found]), .int(found.lowerBound), .int(found.upperBound)]
    case "GetCharacterExtents":
      let offset: Int = try call.int(0)
      return BusValue.rect(frame(of: offset..<offset + 1).moved(by: self.offset(to: try call.int(1)))).members
    case "GetRangeExtents":
      return BusValue.rect(frame(of: try range(in: call, at: 0)).moved(by: offset(to: try call.int(2)))).members
    case "GetOffsetAtPoint":
      let point: CGPoint = try point(in: call)
      return [.int(object.frame.contains(point) ? editor?.offset(at: point) ?? 0 : -1)]
    case "GetNSelections": return [.int(selection?.range.isEmpty == false ? 1 : 0)]
    case "GetSelection": return [.int(selection?.range.lowerBound ?? 0), .int(selection?.range.upperBound ?? 0)]
    case "SetCaretOffset":
      let offset: Int = try call.int(0)
      return select(offset < 0 ? count..<count : offset..<offset)
    case "AddSelection": return select(try range(in: call, at: 0))
    case "SetSelection": return select(try range(in: call, at: 1))
    case "RemoveSelection": return select((selection?.head ?? 0)..<(selection?.head ?? 0))
    case "GetAttributes", "GetAttributeRun": return [none, .int(0), .int(count)]
    case "GetDefaultAttributes", "GetDefaultAttributeSet": return [none]
    case "GetAttributeValue": return [.string("")]
    case "ScrollSubstringTo", "ScrollSubstringToPoint": return [.bool(false)]
    default: throw call.unknown
    }
  }

  func answerAsEditableText(_ call: BusMessage) throws(BusError) -> [BusValue] {
    switch call.member {
    case "SetTextContents":
      let text: String = try call.string(0)
      return edit { $0.replace(0..<count, with: text) }
    case "InsertText":
      let (offset, text, length): (Int, String, Int) = (try call.int(0), try call.string(1), try call.int(2))
      let start: Int = offset < 0 ? count : offset
      // Clients differ in whether the length is in bytes or in characters. For a whole string, this suits both.
      let part: String = length < 0 ? text : TextUnits(text)[0..<length]
      return edit { $0.replace(start..<start, with: part) }
    case "DeleteText":
      let range: Range<Int> = try range(in: call, at: 0)
      return edit { $0.replace(range, with: "") }
    case "CutText": return perform(.cut, on: try range(in: call, at: 0))
    case "CopyText":
      _ = perform(.copy, on: try range(in: call, at: 0))
      return []
    case "PasteText":
      let offset: Int = try call.int(0)
      return perform(.paste, on: offset..<offset)
    default: throw call.unknown
    }
  }

  /// Reads a start and an end. A negative end is that of the text.
  private func range(in call: BusMessage, at index: Int) throws(BusError) -> Range<Int> {
    let start: Int = max(0, try call.int(index))
    let given: Int = try call.int(index + 1)
    let end: Int = given < 0 ? max(start, count) : given
    return min(start, end)..<max(start, end)
  }

  private func unit(in text: TextUnits, for call: BusMessage) throws(BusError) -> Range<Int> {
    let number: Int = try call.int(1)
    // The older calls have two numbers for each unit, to count from its start or from its end.
    guard let unit = TextUnits.Unit(rawValue: call.member == "GetStringAtOffset" ? number : (number + 1) / 2) else {
      throw BusError("InvalidArgs", "\(number) is no unit of text.")
    }
    func range(at offset: Int) -> Range<Int> {
      let isLine: Bool = unit == .line && (0...text.scalars.count).contains(offset)
      return ((isLine ? editor?.line(at: offset) : nil) ?? text.range(of: unit, at: offset))
        .clamped(to: text.scalars.indices)
    }
    let found: Range<Int> = range(at: try call.int(0))
    switch call.member {
    case "GetTextBeforeOffset": return range(at: found.lowerBound - 1)
    case "GetTextAfterOffset": return found.upperBound < count ? range(at: found.upperBound) : count..<count
    default: return found
    }
  }

  /// Only an editor knows where its characters are. Those of other text are taken to be all as wide.
  private func frame(of range: Range<Int>) -> CGRect {
    if let editor {
      let ends: [CGRect] = [range.lowerBound, max(range.lowerBound, range.upperBound - 1)].compactMap(
        editor.frame(ofCharacterAt:))
      return ends.first.map { ends.reduce($0) { $0.union($1) } } ?? .zero
    }
    let part: Range<Int> = range.clamped(to: 0..<count)
    let width: CGFloat = object.frame.width / CGFloat(max(1, count))
    return CGRect(
      x: object.frame.minX + width * CGFloat(part.lowerBound), y: object.frame.minY, width: width * CGFloat(part.count),
      height: object.frame.height)
  }

  private func edit(_ change: (AssistedEditor) -> Void) -> [BusValue] {
    [.bool(act { _ in editor.map(change) != nil })]
  }

  private func select(_ range: Range<Int>) -> [BusValue] {
    edit { $0.select(from: range.lowerBound, to: range.upperBound) }
  }

  private func perform(_ command: EditorHandle.Command, on range: Range<Int>) -> [BusValue] {
    // A secret never goes to the clipboard, and a paste goes only where the keyboard is.
    guard command == .paste ? object.states.contains(.focused) : object.role != .passwordText else {
      return [.bool(false)]
    }
    return edit { editor in
      editor.select(from: range.lowerBound, to: range.upperBound)
      editor.perform(command)
    }
  }
}
