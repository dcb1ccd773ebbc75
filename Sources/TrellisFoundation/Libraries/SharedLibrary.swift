import Foundation
import Glibc

/// A system library is not installed, or is too old. The description names its package.
public struct MissingLibraryError: Error, CustomStringConvertible {
  public let description: String

  package init(description: String) {
    self.description = description
  }
}

/// A C library that is loaded when it is first needed, so that building needs no headers and running in a terminal
/// needs no library.
///
/// Casting an address to a function is sound as long as the signature is the header's. Each library's signatures are in
/// one file of a fixed form, and `scripts/check-signatures` compares every such file with the real headers.
package final class SharedLibrary: @unchecked Sendable {
  private let name: String
  /// The library is never closed, so its functions stay valid.
  private let handle: Result<UnsafeMutableRawPointer, MissingLibraryError>

  /// - Parameter newestFunction: Of the functions that are used, the one that the library gained last.
  package init(_ name: String, package: String, newestFunction: String) {
    self.name = name
    let advice: String = "Install it, on Debian or Ubuntu with `apt install \(package)`."
    guard let opened: UnsafeMutableRawPointer = dlopen(name, RTLD_NOW | RTLD_LOCAL) else {
      let reason: String = dlerror().map { String(cString: $0) } ?? "no reason given"
      handle = .failure(MissingLibraryError(description: "\(name) cannot be loaded (\(reason)). \(advice)"))
      return
    }
    let tooOld: String = "\(name) is too old: it has no \(newestFunction). Install a newer \(package)."
    handle =
      dlsym(opened, newestFunction) == nil ? .failure(MissingLibraryError(description: tooOld)) : .success(opened)
  }

  /// Call before using any of the library's functions.
  package func require() throws(MissingLibraryError) {
    _ = try handle.get()
  }

  /// Returns a function of the library, or of one that it depends on. `Function` must be `@convention(c)`.
  package func function<Function>(_ symbol: String) -> Function {
    switch handle {
    case .failure(let error):
      fatalError(error.description)
    case .success(let handle):
      guard let address: UnsafeMutableRawPointer = dlsym(handle, symbol) else {
        fatalError("\(name) has no \(symbol).")
      }
      return unsafeBitCast(address, to: Function.self)
    }
  }
}

/// A pointer to an object of a C library.
package typealias Handle = OpaquePointer
package typealias CString = UnsafePointer<CChar>
package typealias Out<Value> = UnsafeMutablePointer<Value>
