// Has the linker look in the library that defines the symbol below.
internal import FoundationEssentials
import Glibc

/// Stands in front of the `dynamic` function that Foundation asks for the class of each locale that it makes.
///
/// Sound because the runtime calls such a function through the first word of its list of replacements, and because this
/// is done before any thread makes a locale. If Foundation loses the function, the program does not link.
package enum LocaleClassHook {
  /// The class comes back with its conformance, as two words. C returns this structure in the same registers.
  package typealias Function = @convention(c) () -> iovec

  /// The function that Foundation calls, or `nil` unless the runtime has replaced it with the one that gives ICU's class.
  package static var current: Function? {
    localeClassChain.next == nil ? nil : unsafeBitCast(localeClassChain.function, to: Function.self)
  }

  package static func install(_ hook: Function) {
    localeClassChain.function = unsafeBitCast(hook, to: UnsafeRawPointer.self)
  }
}

/// The head of the runtime's list of replacements for a `dynamic` function.
private struct ReplacementChain {
  var function: UnsafeRawPointer
  let next: UnsafeRawPointer?
}

@_silgen_name("$s20FoundationEssentials15_localeICUClassAA15_LocaleProtocol_pXpyFTX")
nonisolated(unsafe) private var localeClassChain: ReplacementChain
