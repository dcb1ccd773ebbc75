import Foundation
import TrellisGraph

/// Makes `Locale.current` the user's. On Linux it is always "en_001", and nothing public changes that.
///
/// It wraps one cached object, so this writes that object's name and calendar before anything has read them. Making
/// the object loads ICU's data, which an app that formats nothing should not pay for. But Foundation asks a replaceable
/// function for the class of every locale that it is about to make. The first such call comes here instead, and has the
/// current locale made and changed before it returns.
///
/// It is sound because each field is written as the type and at the offset that the runtime reports, and nothing is
/// written unless all are found. The outcome is checked through Foundation's public interface. A thread that first asks
/// for the current locale in the moment between its making and its change can get the old name once.
enum CurrentLocalePatch {
  /// Other threads wait here until the locale is right. The one that changes it comes through again.
  private static let lock: NSRecursiveLock = NSRecursiveLock()
  nonisolated(unsafe) private static var hasStarted: Bool = false
  nonisolated(unsafe) private static var original: LocaleClassHook.Function? = nil

  static func install() {
    guard let current: LocaleClassHook.Function = LocaleClassHook.current else { return report("it has no ICU") }
    original = current
    LocaleClassHook.install { CurrentLocalePatch.localeClass() }
  }

  /// `Locale.preferredLanguages` returns one array of one string, which lies in Foundation's writable data.
  static func setPreferredLanguage(_ tag: String) {
    func start(of array: [String]) -> UnsafePointer<String>? { array.withUnsafeBufferPointer(\.baseAddress) }
    let shared: [String] = Locale.preferredLanguages
    guard shared.count == 1, let element: UnsafePointer<String> = start(of: shared),
      element == start(of: Locale.preferredLanguages)
    else { return report("its preferred languages are not kept where Trellis expects") }
    UnsafeMutablePointer(mutating: element).pointee = tag
  }

  private static func localeClass() -> iovec {
    lock.withLock {
      guard let answer: iovec = original?() else { preconditionFailure("The hook is installed after the original.") }
      if !hasStarted {
        hasStarted = true
        rename(to: ProcessLocale.standard.user.identifier, in: unsafeBitCast(answer.iov_base, to: Any.Type.self))
      }
      return answer
    }
  }

  /// It must make no locale by name, because Foundation may hold the lock of those.
  private static func rename(to identifier: String, in localeClass: Any.Type) {
    let fields: [StoredField] = StoredField.all(in: localeClass)
    func offset(_ name: String, _ type: Any.Type) -> Int? {
      fields.first { $0.name == name && $0.type == type }?.offset
    }
    guard let name: Int = offset("identifier", String.self),
      let fullName: Int = offset("identifierCapturingPreferences", String.self),
      let calendar: Int = offset("calendarIdentifier", Calendar.Identifier.self),
      MemoryLayout<Locale>.size == MemoryLayout<iovec>.size
    else { return report("its Locale is not laid out as Trellis expects") }
    let calendarIdentifier: Calendar.Identifier =
      switch ICU.calendarName(of: identifier) {
      case "buddhist": .buddhist
      case "persian": .persian
      case "islamic-umalqura": .islamicUmmAlQura
      default: .gregorian
      }
    guard let object: UnsafeMutableRawPointer = unsafeBitCast(Locale.current, to: iovec.self).iov_base,
      object.load(as: Any.Type.self) == localeClass
    else { return report("its current locale is of another class") }
    (object + name).assumingMemoryBound(to: String.self).pointee = identifier
    (object + fullName).assumingMemoryBound(to: String.self).pointee = identifier
    (object + calendar).assumingMemoryBound(to: Calendar.Identifier.self).pointee = calendarIdentifier
    if Locale.current.identifier != identifier { report("its current locale cannot be changed") }
  }

  static func report(_ reason: String) {
    Diagnostic(
      summary: "This toolchain's Foundation will not follow the user's locale: \(reason).",
      hint:
        "Views still follow it, but direct calls to Foundation may not. Use a toolchain that this release of Trellis supports."
    ).writeToStandardError()
  }
}
