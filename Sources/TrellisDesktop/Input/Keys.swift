import TrellisCore

extension KeyEquivalent {
  /// By GDK's names, without the `KP_` of the keypad's.
  private static let named: [Substring: KeyEquivalent] = [
    "Up": .upArrow, "Down": .downArrow, "Left": .leftArrow, "Right": .rightArrow, "Home": .home, "End": .end,
    "Page_Up": .pageUp, "Prior": .pageUp, "Page_Down": .pageDown, "Next": .pageDown, "Escape": .escape,
    "BackSpace": .delete, "Delete": .deleteForward, "Clear": .clear, "Tab": .tab, "ISO_Left_Tab": .tab,
    "Return": .return, "Enter": .return, "ISO_Enter": .return, "Menu": .menu,
  ]

  /// Fails for a key that stands for nothing, such as Shift or a dead key.
  init?(keyval: UInt32) {
    let whole: String = GTK.name(ofKey: keyval)
    let name: Substring = whole.dropFirst(whole.hasPrefix("KP_") ? 3 : 0)
    if let key: KeyEquivalent = Self.named[name]
      ?? (name.first == "F" ? Int(name.dropFirst()).flatMap(Self.function) : nil)
    {
      self = key
      return
    }
    guard let scalar: Unicode.Scalar = Unicode.Scalar(GTK.keyvalToUnicode(keyval)), !scalar.isControl else {
      return nil
    }
    self.init(Character(scalar))
  }
}

extension EventModifiers {
  init(state: UInt32, keyval: UInt32? = nil) {
    let masks: [(UInt32, EventModifiers)] = [
      (GTK.shiftMask, .shift), (GTK.lockMask, .capsLock), (GTK.controlMask, .control), (GTK.altMask, .option),
      (GTK.superMask, .command),
    ]
    self.init(masks.filter { state & $0.0 != 0 }.map(\.1))
    if let keyval, GTK.name(ofKey: keyval).hasPrefix("KP_") { insert(.numericPad) }
  }

  /// The modifier that a key is. It is empty for any other key.
  init(modifierKey keyval: UInt32) {
    let keys: [String: EventModifiers] = ["Shift": .shift, "Control": .control, "Alt": .option, "Super": .command]
    self = keys[String(GTK.name(ofKey: keyval).prefix { $0 != "_" })] ?? []
  }
}

extension GTK {
  static func name(ofKey keyval: UInt32) -> String { keyvalName(keyval).map(String.init(cString:)) ?? "" }
}
