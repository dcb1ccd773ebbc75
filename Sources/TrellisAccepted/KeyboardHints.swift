import TrellisCore

// These speak to an on-screen keyboard, to automatic correction or to AutoFill, and there is none of those here.

/// A layout of an on-screen keyboard.
public enum UIKeyboardType: Hashable, Sendable {
  case `default`, asciiCapable, numbersAndPunctuation, numberPad, phonePad, namePhonePad, emailAddress, decimalPad
  case twitter, webSearch, asciiCapableNumberPad, alphabet
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case URL
}

/// When an on-screen keyboard holds Shift by itself.
public enum TextInputAutocapitalization: Hashable, Sendable {
  case never, words, sentences, characters
}

/// The older form of `TextInputAutocapitalization`.
public enum UITextAutocapitalizationType: Hashable, Sendable {
  case none, words, sentences, allCharacters
}

/// What a field is for, so that it can be filled in automatically.
public enum UITextContentType: Hashable, Sendable {
  case name, namePrefix, givenName, middleName, familyName, nameSuffix, nickname, jobTitle, organizationName
  case location, fullStreetAddress, streetAddressLine1, streetAddressLine2, addressCity, addressState
  case addressCityAndState, sublocality, countryName, postalCode, telephoneNumber, emailAddress, creditCardNumber
  case username, password, newPassword, oneTimeCode, shipmentTrackingNumber, flightNumber, dateTime, birthdate
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case URL
}

/// The name of `UITextContentType` on a Mac.
public typealias NSTextContentType = UITextContentType

/// What the Return key of an on-screen keyboard says.
public enum SubmitLabel: Hashable, Sendable {
  case done, go, send, join, route, search, `return`, next, `continue`
}

/// Whether scrolling hides an on-screen keyboard.
public enum ScrollDismissesKeyboardMode: Hashable, Sendable {
  case automatic, immediately, interactively, never
}

extension View {
  /// Has no meaning here, where there is no on-screen keyboard.
  nonisolated public func keyboardType(_ type: UIKeyboardType) -> some View { self }

  /// Has no meaning here, where there is no on-screen keyboard.
  nonisolated public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View {
    self
  }

  /// Has no meaning here, where there is no on-screen keyboard.
  nonisolated public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }

  /// Has no meaning here, where there is no on-screen keyboard.
  nonisolated public func submitLabel(_ submitLabel: SubmitLabel) -> some View { self }

  /// Has no meaning here, where there is no on-screen keyboard.
  nonisolated public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View {
    environment(\.scrollDismissesKeyboardMode, mode)
  }

  /// Has no meaning here, where nothing corrects what is typed.
  nonisolated public func autocorrectionDisabled(_ disable: Bool = true) -> some View {
    environment(\.autocorrectionDisabled, disable)
  }

  /// The older spelling of `autocorrectionDisabled`.
  nonisolated public func disableAutocorrection(_ disable: Bool?) -> some View {
    autocorrectionDisabled(disable ?? false)
  }

  /// Has no meaning here, where nothing fills in fields.
  nonisolated public func textContentType(_ textContentType: UITextContentType?) -> some View { self }
}
