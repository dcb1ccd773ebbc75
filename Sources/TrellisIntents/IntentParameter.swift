import SwiftUI
import Synchronization
import UniformTypeIdentifiers

/// An input of an intent. All but its title and its default tells Shortcuts how to ask for it, and is not kept.
@propertyWrapper
public final class IntentParameter<Value: Sendable>: Sendable {
  /// The control that asks for a number.
  public enum ControlStyle: Sendable {
    case field, stepper, slider
  }

  /// The parts of a date to ask for.
  public enum DateKind: Sendable {
    case date, time, dateTime
  }

  public let title: LocalizedStringResource
  private let storage: Mutex<Value?>

  public var projectedValue: IntentParameter { self }

  public var wrappedValue: Value {
    get {
      if let value: Value = storage.withLock({ $0 }) { return value }
      if let empty = (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value { return empty }
      preconditionFailure("The intent's parameter '\(title.key)' was read before it was given a value.")
    }
    set { storage.withLock { $0 = newValue } }
  }

  public convenience init() { self.init(title: "") }

  public init(
    title: LocalizedStringResource = "", description: LocalizedStringResource? = nil,
    default defaultValue: Value? = nil, supportedContentTypes: [UTType]? = nil, supportedTypeIdentifiers: [String] = [],
    inputOptions: String.IntentInputOptions? = nil, kind: DateKind = .dateTime, controlStyle: ControlStyle = .stepper,
    inclusiveRange: (lowerBound: Double, upperBound: Double)? = nil, requestValueDialog: IntentDialog? = nil,
    requestDisambiguationDialog: IntentDialog? = nil, inputConnectionBehavior: InputConnectionBehavior = .default,
    optionsProvider: (any DynamicOptionsProvider)? = nil, query: (any EntityQuery)? = nil
  ) {
    self.title = title
    storage = Mutex(defaultValue)
  }

  public func needsValueError(_ dialog: IntentDialog? = nil) -> any Error { IntentsUnavailableError() }

  /// Throws, since there is no assistant to ask the user.
  public func requestValue<Wrapped>(_ dialog: IntentDialog? = nil) async throws -> Wrapped where Value == Wrapped? {
    throw IntentsUnavailableError()
  }

  @_disfavoredOverload
  public func requestValue(_ dialog: IntentDialog? = nil) async throws -> Value { throw IntentsUnavailableError() }

  public func requestDisambiguation<Item>(among items: [Item], dialog: IntentDialog? = nil) async throws -> Item {
    throw IntentsUnavailableError()
  }
}

/// The intent that a query is asked on behalf of. Only Shortcuts supplies one, so it is `nil`.
@propertyWrapper
public final class IntentParameterDependency<Intent: AppIntent>: Sendable {
  public var wrappedValue: Intent? { nil }

  public init<each Value>(_ paths: repeat KeyPath<Intent, IntentParameter<each Value>>) {}
}

/// Whether a parameter takes the result of a shortcut's last step.
public enum InputConnectionBehavior: Sendable {
  case `default`, never, connectToPreviousIntentResult
}

extension String {
  /// How Shortcuts lets the user type a parameter.
  public struct IntentInputOptions: Sendable {
    /// The keys to show.
    public enum KeyboardType: Sendable {
      // swift-format-ignore: AlwaysUseLowerCamelCase
      case `default`, asciiCapable, numbersAndPunctuation, numberPad, URL
    }

    /// Which letters start as capitals.
    public enum CapitalizationType: Sendable {
      case none, words, sentences, allCharacters
    }

    public var keyboardType: KeyboardType
    public var capitalizationType: CapitalizationType
    public var multiline: Bool
    public var autocorrect: Bool
    public var smartQuotes: Bool
    public var smartDashes: Bool

    public init(
      keyboardType: KeyboardType = .default, capitalizationType: CapitalizationType = .sentences,
      multiline: Bool = false, autocorrect: Bool = true, smartQuotes: Bool = true, smartDashes: Bool = true
    ) {
      self.keyboardType = keyboardType
      self.capitalizationType = capitalizationType
      self.multiline = multiline
      self.autocorrect = autocorrect
      self.smartQuotes = smartQuotes
      self.smartDashes = smartDashes
    }
  }
}
