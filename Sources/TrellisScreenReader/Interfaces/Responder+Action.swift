import TrellisCore

// Pressing an object, and changing its number.
extension Responder {
  func answerAsAction(_ call: BusMessage) throws(BusError) -> [BusValue] {
    let actions: [(name: String, perform: () -> Void)] = object.actions
    switch call.member {
    case "GetActions":
      return [.array(actions.map { .tuple([.string($0.name), .string(""), .string("")]) }, of: "(sss)")]
    case "GetName", "GetLocalizedName": return [.string(actions[ifPresent: try call.int(0)]?.name ?? "")]
    case "GetDescription", "GetKeyBinding": return [.string("")]
    case "DoAction":
      let perform: (() -> Void)? = actions[ifPresent: try call.int(0)]?.perform
      return [.bool(act { _ in perform?() != nil })]
    default: throw call.unknown
    }
  }

  var valueProperties: [String: BusValue] {
    guard let range: SemanticsRange = object.range else { return [:] }
    return [
      "CurrentValue": .double(range.value), "MinimumValue": .double(range.bounds.lowerBound),
      "MaximumValue": .double(range.bounds.upperBound), "MinimumIncrement": .double(range.step),
      "Text": .string(object.source?.details.value ?? ""),
    ]
  }

  /// A view that can only be stepped takes one step towards the value. Returns whether the view took it.
  func setValue(_ value: Double) -> Bool {
    guard let details: SemanticsDetails = object.source?.details, let range: SemanticsRange = object.range,
      let action: SemanticsAction = details.actions.last(where: { $0.kind == .increment }), value.isFinite
    else { return false }
    return act { _ in
      if object.role == .slider, details.range != nil {
        action.perform(as: .setting(value))
      } else if value != range.value {
        action.perform(as: value > range.value ? .increment : .decrement)
      }
      return true
    }
  }
}
