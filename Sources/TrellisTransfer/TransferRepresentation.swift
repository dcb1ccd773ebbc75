import TrellisCore
import UniformTypeIdentifiers

/// One or more forms that a value can take on its way.
public protocol TransferRepresentation<Item> {
  associatedtype Item

  var _forms: [_TransferForm<Item>] { get }
}

/// How to turn a value into data of one type, and back.
public struct _TransferForm<Item> {
  let type: UTType
  let encode: Conversion<Item, TransferredData>?
  let decode: Conversion<TransferredData, Item>?
  var isOffered: (Item) -> Bool = { _ in true }
  var name: (Item) -> String? = { _ in nil }
  /// Whether other apps must not see it.
  var isPrivate: Bool = false

  func isVisible(to visibility: TransferRepresentationVisibility) -> Bool { !isPrivate || visibility != .all }
}

/// Several representations, best first.
public struct _TransferForms<Item>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]
}

/// Which apps may see a form. Linux has no teams or groups of apps, so all but `all` mean this app alone.
public enum TransferRepresentationVisibility: Hashable, Sendable {
  case all, team, group, ownProcess
}

extension TransferRepresentation {
  /// Says which apps may see these forms on the clipboard.
  public func visibility(_ visibility: TransferRepresentationVisibility) -> _TransferForms<Item> {
    changing { $0.isPrivate = visibility != .all }
  }

  /// Offers these forms only for the values that meet a condition.
  public func exportingCondition(_ condition: @escaping (Item) -> Bool) -> _TransferForms<Item> {
    changing { form in form.isOffered = { [earlier = form.isOffered] in earlier($0) && condition($0) } }
  }

  /// Names the value where it becomes a file.
  public func suggestedFileName(_ fileName: String) -> _TransferForms<Item> { suggestedFileName { _ in fileName } }

  /// Names each value where it becomes a file.
  public func suggestedFileName(_ fileName: @escaping (Item) -> String?) -> _TransferForms<Item> {
    changing { $0.name = fileName }
  }

  private func changing(_ change: (inout _TransferForm<Item>) -> Void) -> _TransferForms<Item> {
    var forms: [_TransferForm<Item>] = _forms
    for index: Int in forms.indices { change(&forms[index]) }
    return _TransferForms(_forms: forms)
  }
}

/// Makes one representation from the statements of a closure.
@resultBuilder
public struct TransferRepresentationBuilder<Item> {
  public static func buildExpression<Part: TransferRepresentation>(_ part: Part) -> _TransferForms<Item>
  where Part.Item == Item {
    _TransferForms(_forms: part._forms)
  }

  public static func buildBlock(_ parts: _TransferForms<Item>...) -> _TransferForms<Item> {
    _TransferForms(_forms: parts.flatMap(\._forms))
  }

  public static func buildOptional(_ part: _TransferForms<Item>?) -> _TransferForms<Item> { part ?? buildBlock() }
  public static func buildEither(first part: _TransferForms<Item>) -> _TransferForms<Item> { part }
  public static func buildEither(second part: _TransferForms<Item>) -> _TransferForms<Item> { part }
}
