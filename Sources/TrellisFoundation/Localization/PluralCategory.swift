/// The forms that a noun takes after a number, by the Unicode CLDR's cardinal rules.
enum PluralCategory: String {
  case zero, one, two, few, many, other

  init(of number: Double, in language: String) {
    self = ICU.pluralCategory(of: number, in: language).flatMap(PluralCategory.init(rawValue:)) ?? .other
  }
}
