import Foundation
import TrellisGraph

/// The plural forms behind the formats that `NSLocalizedString` has handed out, which a plain string cannot carry.
enum PluralFormats {
  private static let translations: Locked<[String: Translation]> = Locked([:])

  static func format(of translation: Translation) -> String {
    let format: String = translation.plainFormat
    if translation.isPlural { translations.withValue { $0[format] = translation } }
    return format
  }

  fileprivate static func chosen(_ format: String, for arguments: [any CVarArg]) -> String {
    let translation: Translation? = translations.withValue { $0.isEmpty ? nil : $0[format] }
    return translation?.format(for: arguments.map { Double(numeric: $0) }) ?? format
  }
}

// The linker's `--wrap` leads every call of `String(format:)` and its kin to these, by their names, so that the plural
// form is chosen first. It is sound because each takes its arguments as the declaration that its name spells does: an
// initializer owns a variadic list, and all else is borrowed.

@_silgen_name("__real_$sSS10FoundationE6format6locale9argumentsS2Sh_0A10Essentials6LocaleVSghSays7CVarArg_pGhtcfC")
private func fillByFoundation(_ format: String, locale: Locale?, arguments: [any CVarArg]) -> String

@_silgen_name("__wrap_$sSS10FoundationE6format6locale9argumentsS2Sh_0A10Essentials6LocaleVSghSays7CVarArg_pGhtcfC")
package func fillFormat(_ format: String, locale: Locale?, arguments: [any CVarArg]) -> String {
  fillByFoundation(PluralFormats.chosen(format, for: arguments), locale: locale, arguments: arguments)
}

@_silgen_name("__wrap_$sSS10FoundationE6format9argumentsS2Sh_Says7CVarArg_pGhtcfC")
package func fillFormat(_ format: String, arguments: [any CVarArg]) -> String {
  fillFormat(format, locale: nil, arguments: arguments)
}

@_silgen_name("__wrap_$sSS10FoundationE6format6locale_S2Sh_0A10Essentials6LocaleVSghs7CVarArg_pdtcfC")
package func fillFormat(_ format: String, locale: Locale?, variadic arguments: consuming [any CVarArg]) -> String {
  fillFormat(format, locale: locale, arguments: arguments)
}

@_silgen_name("__wrap_$sSS10FoundationE6format_S2Sh_s7CVarArg_pdtcfC")
package func fillFormat(_ format: String, variadic arguments: consuming [any CVarArg]) -> String {
  fillFormat(format, locale: nil, arguments: arguments)
}

@_silgen_name("__wrap_$sSS10FoundationE25localizedStringWithFormatyS2S_s7CVarArg_pdtFZ")
package func fillFormatForUser(_ format: String, arguments: [any CVarArg]) -> String {
  fillFormat(format, locale: ProcessLocale.standard.locale(for: .numbers), arguments: arguments)
}
