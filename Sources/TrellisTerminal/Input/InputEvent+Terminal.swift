import Foundation
import TrellisCore

// What each complete piece of a terminal's input means.
extension InputEvent {
  private static let keysByLetter: [Character: KeyEquivalent] = [
    "A": .upArrow, "B": .downArrow, "C": .rightArrow, "D": .leftArrow, "H": .home, "F": .end,
  ]
  private static let keysByNumber: [Int: KeyEquivalent] = [
    1: .home, 3: .deleteForward, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end, 29: .menu,
  ]
  /// F1 to F12.
  private static let functionNumbers: [Int] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24]

  private static func key(number: Int) -> KeyEquivalent? {
    keysByNumber[number] ?? functionNumbers.firstIndex(of: number).flatMap { KeyEquivalent.function($0 + 1) }
  }

  private static func key(letter: Character) -> KeyEquivalent? {
    keysByLetter[letter] ?? Array("PQRS").firstIndex(of: letter).flatMap { KeyEquivalent.function($0 + 1) }
  }

  init(ascii byte: UInt8, modifiers: EventModifiers) {
    func key(_ code: UInt8) -> KeyEquivalent { KeyEquivalent(Character(Unicode.Scalar(code))) }
    switch byte {
    case 0x0A, 0x0D: self = .key(.return, modifiers)
    case 0x09: self = .key(.tab, modifiers)
    case 0x08, 0x7F: self = .key(.delete, modifiers)
    case 0x00: self = .key(.space, modifiers.union(.control))
    case 0x01...0x1A: self = .key(key(byte + 0x60), modifiers.union(.control))
    case 0x1B...0x1F: self = .key(key(byte + 0x40), modifiers.union(.control))
    default: self = .key(key(byte), modifiers)
    }
  }

  init?(utf8 bytes: [UInt8], modifiers: EventModifiers) {
    guard let scalar: Unicode.Scalar = String(validating: bytes, as: UTF8.self)?.unicodeScalars.first, !scalar.isControl
    else { return nil }
    self = .key(KeyEquivalent(Character(scalar)), modifiers)
  }

  /// Reads `ESC O final`.
  init?(singleShift final: UInt8) {
    let letter: Character = Character(Unicode.Scalar(final))
    guard let key: KeyEquivalent = letter == "M" ? .return : Self.key(letter: letter) else { return nil }
    self = .key(key, [])
  }

  /// Reads the Linux console's `ESC [ [ final`, which is F1 to F5.
  init?(consoleFunction final: UInt8) {
    guard case let number = Int(final) - 0x40, number <= 5, let key = KeyEquivalent.function(number) else { return nil }
    self = .key(key, [])
  }

  /// Reads `ESC [ parameters final`.
  init?(parameters: [UInt8], final: UInt8) {
    let isMouse: Bool = parameters.first == UInt8(ascii: "<")
    guard let numbers: [Int] = Self.numbers(in: parameters.dropFirst(isMouse ? 1 : 0)) else { return nil }
    let letter: Character = Character(Unicode.Scalar(final))
    if isMouse {
      guard numbers.count == 3, letter == "M" || letter == "m" else { return nil }
      self.init(button: numbers[0], column: numbers[1], row: numbers[2], isRelease: letter == "m")
      return
    }
    let modifiers: EventModifiers = Self.modifiers(numbers.count > 1 ? numbers[1] : 1)
    if letter == "Z" {
      self = .key(.tab, modifiers.union(.shift))
    } else if let key: KeyEquivalent = letter == "~" ? Self.key(number: numbers[0]) : Self.key(letter: letter) {
      self = .key(key, modifiers)
    } else {
      return nil
    }
  }

  /// Reads the three bytes after `ESC [ M`, each of which is 32 more than its value. Button 3 is any release.
  init?(legacyMouse bytes: [UInt8]) {
    let values: [Int] = bytes.map { Int($0) - 32 }
    let isRelease: Bool = values[0] & (3 | 32 | 64) == 3
    self.init(button: values[0] - (isRelease ? 3 : 0), column: values[1], row: values[2], isRelease: isRelease)
  }

  /// Columns and rows count from one.
  private init?(button: Int, column: Int, row: Int, isRelease: Bool) {
    let modifierBits: Int = 4 | 8 | 16
    let motionBit: Int = 32
    let point: CGPoint = CellGeometry.point(column: column - 1, row: row - 1)
    // The three bits are in the order of a key's.
    let held: EventModifiers = Self.modifiers((button & modifierBits) >> 2 + 1)
    switch (button & ~modifierBits, isRelease) {
    case (0, false): self = .pointerDown(point, Click(modifiers: held))
    case (2, false): self = .secondaryClick(point)
    case (0, true): self = .pointerUp(point)
    case (motionBit, false): self = .pointerDragged(point)
    case (motionBit + 3, false): self = .pointerMoved(point)
    case (64...67, false):
      // Up, down, left and right. Shift turns the first two sideways.
      let distance: CGFloat = (button & 1 == 0 ? -3 : 3) * Theme.cellSize.height
      let isSideways: Bool = button & 2 != 0 || button & 4 != 0
      let way: CGSize = isSideways ? CGSize(width: distance, height: 0) : CGSize(width: 0, height: distance)
      self = .wheel(point, by: way, held.subtracting(.shift))
    default: return nil
    }
  }

  /// Returns at least one number, with 1 for any that is left out, or `nil` if there is anything else.
  private static func numbers(in parameters: ArraySlice<UInt8>) -> [Int]? {
    var numbers: [Int] = []
    for digits: ArraySlice<UInt8> in parameters.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false) {
      guard let number: Int32 = digits.isEmpty ? 1 : Int32(String(decoding: digits, as: UTF8.self)) else { return nil }
      numbers.append(Int(number))
    }
    return numbers
  }

  /// The parameter is one more than a mask of shift, alt, control and meta.
  private static func modifiers(_ parameter: Int) -> EventModifiers {
    let bits: [(Int, EventModifiers)] = [(1, .shift), (2, .option), (4, .control), (8, .command)]
    return EventModifiers(bits.filter { max(0, parameter - 1) & $0.0 != 0 }.map(\.1))
  }
}
