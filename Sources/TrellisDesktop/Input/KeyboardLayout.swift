import TrellisCanvas
import TrellisCore
import TrellisFoundation

/// Finds the key that a shortcut means, on a keyboard whose layout does not have that key where it was pressed.
@MainActor
enum KeyboardLayout {
  /// The rows of an American keyboard, each with the code of its first key.
  private static let rows: [(start: UInt32, keys: String)] = [
    (10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./"),
  ]

  /// - Parameters:
  ///   - key: What the layout makes of the press.
  ///   - isShortcut: Whether some control is waiting for a key.
  static func commandKey(_ key: KeyEquivalent?, code: UInt32, isShortcut: (KeyEquivalent) -> Bool) -> KeyEquivalent? {
    guard let american: KeyEquivalent = americanKey(code: code), key.map(isShortcut) != true else { return key }
    // A French keyboard has its digits under Shift.
    if american.character.isNumber, isShortcut(american) { return american }
    if let key, key.character.isLatin { return key }
    // The user's own Latin layout, if there is one, may not be the American.
    return unshiftedKeys(code: code).first(where: \.character.isLatin) ?? american
  }

  private static func americanKey(code: UInt32) -> KeyEquivalent? {
    rows.last { $0.start <= code }.flatMap { $0.keys.dropFirst(Int(code - $0.start)).first }.map { KeyEquivalent($0) }
  }

  /// What a key gives in each of the user's layouts. Sound because GDK hands over two arrays of `count` entries.
  private static func unshiftedKeys(code: UInt32) -> [KeyEquivalent] {
    var entries: UnsafeMutableRawPointer? = nil
    var values: Out<UInt32>? = nil
    var count: Int32 = 0
    defer {
      GLib.free(entries)
      GLib.free(values)
    }
    guard GDK.mapKeycode(GTK.displayGetDefault(), code, &entries, &values, &count) != 0, let entries, let values else {
      return []
    }
    let keys: UnsafeMutablePointer<GDK.KeymapKey> = entries.assumingMemoryBound(to: GDK.KeymapKey.self)
    return (0..<Int(count)).filter { keys[$0].level == 0 }.compactMap { KeyEquivalent(keyval: values[$0]) }
  }
}

extension Character {
  fileprivate var isLatin: Bool { unicodeScalars.allSatisfy { $0.value < 0x250 } }
}
