/// Why a view's body ran, or why it did not.
public struct Explanation: Codable, Equatable, Sendable {
  /// One link in a chain from a cause to a body.
  public struct Step: Codable, Equatable, Sendable {
    /// What sort of link a step is. Later releases may add more.
    public struct Kind: RawRepresentable, Codable, Hashable, Sendable {
      public let rawValue: String

      public init(rawValue: String) {
        self.rawValue = rawValue
      }

      /// An event, a timer, a task or an action.
      public static let cause: Kind = Kind(rawValue: "cause")
      public static let write: Kind = Kind(rawValue: "write")
      public static let binding: Kind = Kind(rawValue: "binding")
      public static let environment: Kind = Kind(rawValue: "environment")
      public static let preference: Kind = Kind(rawValue: "preference")
      /// An `ObservableObject` told a view that observes it.
      public static let object: Kind = Kind(rawValue: "object")
      /// A parent gave a view's property a new value.
      public static let field: Kind = Kind(rawValue: "field")
      public static let layout: Kind = Kind(rawValue: "layout")
      public static let identity: Kind = Kind(rawValue: "identity")
      public static let body: Kind = Kind(rawValue: "body")
    }

    public let kind: Kind
    /// The step, as a sentence.
    public let text: String
    /// The property that changed, as in `Counter.count`.
    public internal(set) var property: String? = nil
    /// Long values are cut, or reduced to the first part that differs.
    public internal(set) var oldValue: String? = nil
    public internal(set) var newValue: String? = nil
    /// Where a write was made, if the program has debug information.
    public internal(set) var location: SourceLine? = nil
  }

  /// One reason for a missed update.
  public struct Finding: Codable, Equatable, Sendable {
    /// The reasons that Trellis tells apart. Later releases may add more.
    public struct Kind: RawRepresentable, Codable, Hashable, Sendable {
      public let rawValue: String

      public init(rawValue: String) {
        self.rawValue = rawValue
      }

      public static let stateNotRead: Kind = Kind(rawValue: "stateNotRead")
      public static let equalValue: Kind = Kind(rawValue: "equalValue")
      public static let unattachedState: Kind = Kind(rawValue: "unattachedState")
      public static let notDynamicProperty: Kind = Kind(rawValue: "notDynamicProperty")
      public static let notPublished: Kind = Kind(rawValue: "notPublished")
      public static let nestedObject: Kind = Kind(rawValue: "nestedObject")
      public static let objectNotObserved: Kind = Kind(rawValue: "objectNotObserved")
      public static let objectRecreated: Kind = Kind(rawValue: "objectRecreated")
      public static let readOutsideBody: Kind = Kind(rawValue: "readOutsideBody")
      public static let customEquality: Kind = Kind(rawValue: "customEquality")
      public static let initialValueIgnored: Kind = Kind(rawValue: "initialValueIgnored")
      public static let bindingWithoutStorage: Kind = Kind(rawValue: "bindingWithoutStorage")
      public static let notObservable: Kind = Kind(rawValue: "notObservable")
      public static let notAnnounced: Kind = Kind(rawValue: "notAnnounced")
      /// A test changed something, and had not called `update()`.
      public static let updatePending: Kind = Kind(rawValue: "updatePending")
    }

    public let kind: Kind
    public let property: String
    /// What happened, as a sentence.
    public internal(set) var text: String
    /// What usually mends it.
    public let hint: String
    /// True if Trellis saw no write, and tells this from values before and after.
    public internal(set) var isInferred: Bool = false
    public internal(set) var location: SourceLine? = nil
  }

  /// The view that was asked about.
  public let view: String
  /// The answer in a sentence. If no such view is known, it lists those that are.
  public internal(set) var summary: String
  /// For `why`: the chain, from the first cause to the view's body.
  public internal(set) var steps: [Step] = []
  /// For `whyNot`: what the body read when it last ran.
  public internal(set) var reads: [String] = []
  /// For `whyNot`: the latest writes since then, each with the place where it stopped.
  public internal(set) var writes: [Step] = []
  /// For `whyNot`: the mistakes that would explain a missed update.
  public internal(set) var findings: [Finding] = []

  package init(view: String, summary: String) {
    self.view = view
    self.summary = summary
  }
}

/// A line of a source file.
public struct SourceLine: Codable, Hashable, Sendable, CustomStringConvertible {
  /// The path as the compiler recorded it.
  public let file: String
  public let line: Int

  /// The file's name and the line.
  public var description: String { "\(file.split(separator: "/").last ?? ""):\(line)" }
}

extension Explanation: CustomStringConvertible {
  public var description: String {
    var lines: [String] = [summary] + steps.enumerated().map { "  \($0 + 1). \($1.text)" }
    if !reads.isEmpty { lines.append("Its body read: " + reads.joined(separator: ", ")) }
    for finding in findings {
      lines += ["\(finding.isInferred ? "Inferred" : "Found"): \(finding.text)", "  hint: \(finding.hint)"]
    }
    if !writes.isEmpty { lines += ["Written since:"] + writes.map { "  \($0.text)" } }
    return plainText(lines)
  }

  /// The explanation as JSON, with sorted keys.
  public var json: String { TrellisInspect.json(self) }
}
