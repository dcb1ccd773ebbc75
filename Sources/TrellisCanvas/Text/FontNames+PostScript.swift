import Foundation
import TrellisFoundation

extension FontNames.Match {
  /// The installed or added font that has a PostScript name, which need not be like the name of its family.
  ///
  /// The pointers are sound because each string is copied before the pattern that owns it is destroyed.
  init?(postScriptName name: String) {
    let key: String = "postscriptname"
    let wanted: Handle = Fontconfig.patternCreate()
    defer { Fontconfig.patternDestroy(wanted) }
    var result: Int32 = 0
    _ = name.withCString { Fontconfig.patternAddString(wanted, key, $0) }
    guard let found: Handle = Fontconfig.fontMatch(nil, wanted, &result) else { return nil }
    defer { Fontconfig.patternDestroy(found) }
    func string(_ property: String) -> String? {
      var value: UnsafeRawPointer? = nil
      _ = Fontconfig.patternGetString(found, property, 0, &value)
      return value.map { String(cString: $0.assumingMemoryBound(to: CChar.self)) }
    }
    func number(_ property: String) -> Int32? {
      var value: Int32 = 0
      return Fontconfig.patternGetInteger(found, property, 0, &value) == 0 ? value : nil
    }
    // There is always a nearest font.
    guard string(key)?.lowercased() == name.lowercased(), let family: String = string("family") else { return nil }
    self.init(
      family: family, weight: Int(number("weight").map(Fontconfig.weightToOpenType) ?? 400),
      isItalic: number("slant") ?? 0 > 0)
  }
}
