import TrellisCanvas
import TrellisFoundation

/// Reads and writes the properties of GObjects. The caller must name the property's real type.
@MainActor
extension Handle {
  func string(_ property: String) -> String? {
    withValue(ofType: GLib.typeString) { value in
      GLib.objectGetProperty(self, property, value)
      return GLib.valueGetString(value).map(String.init(cString:))
    }
  }

  func flag(_ property: String) -> Bool {
    withValue(ofType: GLib.typeBoolean) { value in
      GLib.objectGetProperty(self, property, value)
      return GLib.valueGetBoolean(value) != 0
    }
  }

  func integer(_ property: String) -> Int {
    withValue(ofType: GLib.typeInt) { value in
      GLib.objectGetProperty(self, property, value)
      return Int(GLib.valueGetInt(value))
    }
  }

  func number(_ property: String) -> Double {
    withValue(ofType: GLib.typeDouble) { value in
      GLib.objectGetProperty(self, property, value)
      return GLib.valueGetDouble(value)
    }
  }

  func set(_ property: String, to flag: Bool) {
    withValue(ofType: GLib.typeBoolean) { value in
      GLib.valueSetBoolean(value, flag ? 1 : 0)
      GLib.objectSetProperty(self, property, value)
    }
  }

  private func withValue<Result>(ofType type: UInt, _ body: (UnsafeMutableRawPointer) -> Result) -> Result {
    let value: UnsafeMutableRawPointer = .allocate(byteCount: GLib.valueSize, alignment: 8)
    value.initializeMemory(as: UInt8.self, repeating: 0, count: GLib.valueSize)
    defer {
      GLib.valueUnset(value)
      value.deallocate()
    }
    return body(GLib.valueInit(value, type))
  }
}

extension String {
  /// With no null character, at which a C string would end.
  var forC: String { utf8.contains(0) ? replacing("\0", with: "\u{FFFD}") : self }

  /// Copies a string that GLib has handed over, and frees it.
  init(taking pointer: Out<CChar>) {
    self.init(cString: pointer)
    GLib.free(pointer)
  }
}
