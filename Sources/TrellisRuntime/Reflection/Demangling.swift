import Glibc

/// The readable form of a symbol, or the symbol itself if it is not Swift's.
package func demangled(_ symbol: String) -> String {
  SelfCheck.demangling
  return uncheckedDemangled(symbol)
}

/// Sound because, given no buffer, the entry point returns a string from `malloc` or nothing.
private func uncheckedDemangled(_ symbol: String) -> String {
  guard let result = symbol.withCString({ demangle($0, symbol.utf8.count, nil, nil, 0) }) else { return symbol }
  defer { free(result) }
  return String(cString: result)
}

extension SelfCheck {
  /// The inspector takes the names of properties from this form.
  fileprivate static let demangling: Void = require(
    uncheckedDemangled("$s3App5ModelC5countSivg") == "App.Model.count.getter : Swift.Int",
    otherwise: "symbols are demangled to another form")
}

@_extern(c, "swift_demangle")
private func demangle(
  _ name: UnsafePointer<CChar>, _ length: Int, _ buffer: UnsafeMutablePointer<CChar>?,
  _ size: UnsafeMutablePointer<Int>?, _ flags: UInt32
) -> UnsafeMutablePointer<CChar>?
