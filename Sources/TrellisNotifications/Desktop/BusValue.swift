import TrellisFoundation

/// A value in a message on the bus.
enum BusValue: Sendable {
  case bool(Bool)
  case byte(UInt8)
  case int32(Int32)
  case uint32(UInt32)
  case int64(Int64)
  case text(String)
  case texts([String])
  case dictionary([String: BusValue])

  /// The members of a tuple. Those of types that no reply or signal of ours has are left out.
  static func members(of tuple: Handle) -> [BusValue] {
    (0..<GIO.childCount(tuple)).compactMap { index in
      let member: Handle = GIO.child(tuple, index)
      defer { GIO.freeVariant(member) }
      switch String(cString: GIO.signature(member)) {
      case "u": return .uint32(GIO.getUInt32(member))
      case "s": return .text(String(cString: GIO.getString(member, nil)))
      case "as": return .texts(members(of: member).compactMap { if case .text(let text) = $0 { text } else { nil } })
      default: return nil
      }
    }
  }

  static func newTuple(_ members: [BusValue]) -> Handle {
    GIO.newTuple(members.map { $0.newVariant() }, UInt(members.count))
  }

  private func newVariant() -> Handle {
    switch self {
    case .bool(let value): return GIO.newBoolean(value ? 1 : 0)
    case .byte(let value): return GIO.newByte(value)
    case .int32(let value): return GIO.newInt32(value)
    case .uint32(let value): return GIO.newUInt32(value)
    case .int64(let value): return GIO.newInt64(value)
    // The bus has no text with a null in it.
    case .text(let text): return GIO.newString(text.replacing("\0", with: ""))
    case .texts(let texts): return GIO.newArray("s", texts.map { BusValue.text($0).newVariant() }, UInt(texts.count))
    case .dictionary(let values):
      let entries: [Handle] = values.sorted { $0.key < $1.key }.map {
        GIO.newEntry(GIO.newString($0.key), GIO.newVariant($0.value.newVariant()))
      }
      return GIO.newArray("{sv}", entries, UInt(entries.count))
    }
  }
}
