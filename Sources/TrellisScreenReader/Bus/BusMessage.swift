/// A call of a method, or a signal.
package struct BusMessage: Equatable, Sendable {
  package let path: String
  package let interface: String
  package let member: String
  package let arguments: [BusValue]

  package init(path: String, interface: String, member: String, arguments: [BusValue] = []) {
    self.path = path
    self.interface = interface
    self.member = member
    self.arguments = arguments
  }

  package func argument<Value>(_ index: Int, _ read: (BusValue) -> Value?) throws(BusError) -> Value {
    guard arguments.indices.contains(index), let value: Value = read(arguments[index]) else {
      throw BusError("InvalidArgs", "Argument \(index + 1) of \(member) is missing or of the wrong type.")
    }
    return value
  }

  func int(_ index: Int) throws(BusError) -> Int { try argument(index, \.int) }
  func string(_ index: Int) throws(BusError) -> String { try argument(index, \.string) }

  package var unknown: BusError { BusError("UnknownMethod", "\(path) has no method \(interface).\(member).") }
}

/// The answer to a call that has failed.
package struct BusError: Error, Equatable {
  package let name: String
  package let message: String

  /// - Parameter kind: The last part of the name of one of the bus's standard errors.
  package init(_ kind: String, _ message: String) {
    name = "org.freedesktop.DBus.Error." + kind
    self.message = message
  }
}
