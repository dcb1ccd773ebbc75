import TrellisCore

/// Turns a terminal's bytes into events. The result does not depend on how the bytes are split, its memory is bounded,
/// and anything that it does not understand is dropped.
package struct InputParser {
  private enum State {
    case ground
    case escape
    /// After `ESC O`, or the Linux console's `ESC [ [`: one more byte names the key.
    case singleShift(isFunctionKey: Bool)
    case controlSequence(parameters: [UInt8])
    /// After `ESC [ M`, from a terminal with no SGR mouse: three raw bytes follow.
    case legacyMouse([UInt8])
    case utf8([UInt8], length: Int, modifiers: EventModifiers)
    /// Between the brackets of a paste, whose bytes are in `pasted`.
    case paste
  }

  private static let escape: UInt8 = 0x1B
  /// Longer than any sequence that means something to us.
  private static let parameterLimit: Int = 32
  private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)
  /// A longer paste is delivered in parts.
  private static let pasteLimit: Int = 16 << 20

  private var state: State = .ground
  private var pasted: [UInt8] = []

  package init() {}

  /// Whether the bytes so far are a key as they stand, but could also start a sequence. Only a pause tells which.
  package var isAmbiguous: Bool { pendingKey != nil }

  package mutating func parse(_ bytes: some Sequence<UInt8>) -> [InputEvent] {
    bytes.compactMap { consume($0) }
  }

  /// Settles an ambiguity in favour of the key. Call it when no more bytes have come for a moment.
  package mutating func pause() -> InputEvent? {
    guard let key: InputEvent = pendingKey else { return nil }
    state = .ground
    return key
  }

  /// Whether a paste has begun and not ended.
  package var isPasting: Bool { if case .paste = state { true } else { false } }

  /// Ends a paste whose closing bracket has been lost. Call it when no more bytes have come for a long time.
  package mutating func abandonPaste() -> InputEvent? {
    guard isPasting else { return nil }
    state = .ground
    return takePaste()
  }

  private mutating func takePaste() -> InputEvent {
    .text(.pasted(String(decoding: exchange(&pasted, with: []), as: UTF8.self)))
  }

  private mutating func paste(_ byte: UInt8) -> InputEvent? {
    // Not in the middle of a scalar, of CRLF or of the closing bracket.
    let isFull: Bool =
      pasted.count >= Self.pasteLimit
      && (pasted.count >= 2 * Self.pasteLimit
        || !UTF8.isContinuation(byte) && byte != 0x0A && !pasted.suffix(Self.pasteEnd.count).contains(Self.escape))
    let part: InputEvent? = isFull ? takePaste() : nil
    pasted.append(byte)
    guard byte == UInt8(ascii: "~"), pasted.suffix(Self.pasteEnd.count).elementsEqual(Self.pasteEnd) else {
      return part
    }
    pasted.removeLast(Self.pasteEnd.count)
    return abandonPaste()
  }

  private var pendingKey: InputEvent? {
    switch state {
    case .escape: .key(.escape, [])
    case .singleShift(isFunctionKey: false): .key("O", .option)
    case .controlSequence(parameters: []): .key("[", .option)
    default: nil
    }
  }

  private mutating func consume(_ byte: UInt8) -> InputEvent? {
    if isPasting { return paste(byte) }
    let current: State = state
    state = .ground
    switch (current, byte) {
    case (.escape, Self.escape):
      state = .escape
      return .key(.escape, [])
    case (.escape, UInt8(ascii: "[")): state = .controlSequence(parameters: [])
    case (.escape, UInt8(ascii: "O")): state = .singleShift(isFunctionKey: false)
    case (.escape, _): return begin(byte, modifiers: .option)
    case (.singleShift(let isFunctionKey), 0x40...0x7E):
      return isFunctionKey ? InputEvent(consoleFunction: byte) : InputEvent(singleShift: byte)
    case (.controlSequence(parameters: []), UInt8(ascii: "M")): state = .legacyMouse([])
    case (.controlSequence(parameters: []), UInt8(ascii: "[")): state = .singleShift(isFunctionKey: true)
    case (.controlSequence(let parameters), UInt8(ascii: "~")) where parameters.elementsEqual("200".utf8):
      state = .paste
    case (.controlSequence(let parameters), 0x20...0x3F):
      state = .controlSequence(parameters: parameters.count < Self.parameterLimit ? parameters + [byte] : parameters)
    case (.controlSequence(let parameters), 0x40...0x7E):
      return parameters.count < Self.parameterLimit ? InputEvent(parameters: parameters, final: byte) : nil
    case (.legacyMouse(let bytes), 0x20...):
      if bytes.count == 2 { return InputEvent(legacyMouse: bytes + [byte]) }
      state = .legacyMouse(bytes + [byte])
    case (.utf8(let bytes, let length, let modifiers), 0x80...0xBF):
      if bytes.count + 1 == length { return InputEvent(utf8: bytes + [byte], modifiers: modifiers) }
      state = .utf8(bytes + [byte], length: length, modifiers: modifiers)
    // A byte that cannot continue a sequence abandons it, and counts for itself.
    default: return begin(byte, modifiers: [])
    }
    return nil
  }

  private mutating func begin(_ byte: UInt8, modifiers: EventModifiers) -> InputEvent? {
    switch byte {
    case Self.escape: state = .escape
    case ..<0x80: return InputEvent(ascii: byte, modifiers: modifiers)
    case 0xC2...0xF4: state = .utf8([byte], length: (~byte).leadingZeroBitCount, modifiers: modifiers)
    default: break
    }
    return nil
  }
}
