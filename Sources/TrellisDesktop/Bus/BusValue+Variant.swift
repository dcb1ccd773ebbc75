import Foundation
import TrellisCanvas
import TrellisFoundation
import TrellisScreenReader

// These are sound because each of GLib's getters is called only for the signature that it is made for, and because a
// new variant floats, so that whatever it is given to takes it over.
extension BusValue {
  /// Copies a variant that the caller keeps.
  init(variant: Handle) {
    let signature: String = String(cString: GDBus.signature(variant))
    func children() -> [BusValue] { (0..<GDBus.childCount(variant)).map { BusValue(taking: GDBus.child(variant, $0)) } }
    switch signature.first {
    case "b": self = .bool(GDBus.getBoolean(variant) != 0)
    case "n": self = .int16(GDBus.getInt16(variant))
    case "i": self = .int32(GDBus.getInt32(variant))
    case "u": self = .uint32(GDBus.getUInt32(variant))
    case "d": self = .double(GDBus.getDouble(variant))
    case "s": self = .string(String(cString: GDBus.getString(variant, nil)))
    case "o": self = .path(String(cString: GDBus.getString(variant, nil)))
    case "v": self = .variant(children()[0])
    case "(": self = .tuple(children())
    case "a": self = .array(children(), of: String(signature.dropFirst()))
    case "{":
      let pair: [BusValue] = children()
      self = .entry(pair[0], pair[1])
    default: self = .other
    }
  }

  /// Copies a variant that GLib has handed over, and frees it.
  init(taking variant: Handle) {
    self.init(variant: variant)
    GDBus.variantUnref(variant)
  }

  func makeVariant() -> Handle {
    switch self {
    case .bool(let value): GDBus.newBoolean(value ? 1 : 0)
    case .int16(let value): GDBus.newInt16(value)
    case .int32(let value): GDBus.newInt32(value)
    case .uint32(let value): GDBus.newUInt32(value)
    case .double(let value): GDBus.newDouble(value)
    case .string(let value): GDBus.newString(value.forC)
    case .path(let value): GDBus.newPath(value)
    case .filePath(let value): GDBus.newBytes(value)
    case .variant(let value): GDBus.newVariant(value.makeVariant())
    case .tuple(let values): GDBus.newTuple(values.map { $0.makeVariant() }, UInt(values.count))
    case .array(let values, let signature):
      GDBus.newArray(signature, values.map { $0.makeVariant() }, UInt(values.count))
    case .entry(let key, let value): GDBus.newEntry(key.makeVariant(), value.makeVariant())
    case .other: GDBus.newString("")
    }
  }
}
