internal import CoreFoundation
import Foundation
import TrellisGraph

/// Gives the whole process the user's locale, which Foundation on Linux does not read. Tests get a fixed one.
package enum ProcessLocale {
  private static let context: Locked<FormatContext> = Locked(
    FormatContext(user: UserLocale { getenv($0).map { String(cString: $0) } }, isStandard: true))

  /// A sort asks for one at each comparison, which is too often to work out the locale.
  private static let collators: Locked<[(style: Collator.Style, collator: Collator)]> = Locked([])

  private static let adoption: Void = {
    // The user's locale is worked out first, since that may make locales of Foundation's.
    CurrentLocalePatch.setPreferredLanguage(LanguageChoice.standardTag(standard.user.languages[0]))
    CurrentLocalePatch.install()
  }()

  private static let fixing: Void = {
    let user: UserLocale = UserLocale(identifier: UserLocale.defaultName)
    context.withValue { $0 = FormatContext(user: user, isStandard: true) }
    collators.withValue { $0 = [] }
    adopt()
    CurrentLocalePatch.setPreferredLanguage(LanguageChoice.standardTag(user.identifier))
    setenv("TZ", "GMT", 1)
    NSTimeZone.resetSystemTimeZone()
    // The formatters have a default of their own, from a copy of the variable that was taken earlier.
    CFTimeZoneSetDefault(CFTimeZoneCreateWithTimeIntervalFromGMT(nil, 0))
  }()

  /// How values are written where no view says otherwise.
  package static var standard: FormatContext { context.withValue { $0 } }

  /// How strings are ordered for the user.
  static func collator(_ style: Collator.Style) -> Collator {
    collators.withValue { known in
      if let collator: Collator = known.first(where: { $0.style == style })?.collator { return collator }
      let collator: Collator = Collator.of(locale: standard.locale(for: .collation).identifier, style: style)
      known.append((style, collator))
      return collator
    }
  }

  /// Call it before the app's own code runs. It loads no locale: that waits until something asks for one.
  package static func adopt() { adoption }

  /// Makes the process American English in GMT, whatever the machine says.
  package static func fixForTests() { fixing }

  fileprivate static func start() {
    if !LocalizedBundle.install() { CurrentLocalePatch.report("its Bundle is not laid out as Trellis expects") }
    if !RelativeDateFormatting.install() {
      CurrentLocalePatch.report("its DateFormatter is not laid out as Trellis expects")
    }
    // A runtime that is linked statically has not seeded its hashing yet, so a dictionary made now would be corrupt.
    // `App.main()` adopts the locale there.
    guard isLoaded("libswiftCore.so") else { return }
    let runsTests: Bool = isLoaded("libTesting.so") || isLoaded("libXCTest.so")
    if runsTests { fixForTestsOffTheMainThread() } else { adopt() }
  }

  /// Under Swift Testing the main thread ends. If it has used Core Foundation, the main run loop then refuses all timers.
  private static func fixForTestsOffTheMainThread() {
    let work: @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? = { _ in
      ProcessLocale.fixForTests()
      return nil
    }
    var thread: pthread_t = pthread_t()
    // With no thread to be had, the first `TestHost` does it.
    if pthread_create(&thread, nil, work, nil) == 0 { pthread_join(thread, nil) }
  }

  private static func isLoaded(_ library: String) -> Bool { dlopen(library, RTLD_LAZY | RTLD_NOLOAD) != nil }
}

@section(".init_array") @used
private let startAtLoad: @convention(c) () -> Void = { ProcessLocale.start() }
