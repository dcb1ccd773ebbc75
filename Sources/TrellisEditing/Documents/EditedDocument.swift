import TrellisCore
import TrellisGraph

/// What a field or an editor edits: the binding to its text, or to the value that its text stands for.
package struct EditedDocument {
  private let binding: any DocumentBinding
  /// Forgets text that has been typed for the value, and is kept apart from it.
  package var dropDraft: (() -> Void)? = nil

  package init<Value>(_ binding: Binding<Value>) {
    self.binding = binding
  }

  var snapshot: DocumentSnapshot { binding.snapshot }
}

extension EditedDocument: SelfComparing {
  package func isSame(as other: EditedDocument) -> Bool { binding.isSame(asErased: other.binding) }
}

/// What can be seen at one moment of which document a binding is to.
///
/// An app often loads each document in turn into one property, and two documents may have equal text. The strings are
/// then equal, but are not the same string. So an editor writes strings that have storage of their own, and looks
/// whether the binding still gives that storage.
struct DocumentSnapshot {
  let route: Route
  private let value: Any
  private let isEqual: (Any) -> Bool
  /// `nil` unless the value is a string that the binding keeps, and does not make afresh for each read.
  private let storage: StringStorage?

  fileprivate init<Value>(_ binding: Binding<Value>) {
    let value: Value = binding.wrappedValue
    route = binding.route
    self.value = value
    isEqual = { ($0 as? Value).map { ComparisonPlan.areSame(value, $0) } ?? false }
    let storage: StringStorage? = (value as? String).map(StringStorage.init)
    self.storage =
      storage != nil && storage == (binding.wrappedValue as? String).map(StringStorage.init) ? storage : nil
  }

  var isLikeAnyEqualString: Bool { storage?.isInline ?? false }

  func hasSameValue(as later: DocumentSnapshot) -> Bool {
    storage == nil || later.storage == nil ? isEqual(later.value) : hasSameString(as: later)
  }

  func hasSameString(as later: DocumentSnapshot) -> Bool { storage != nil && storage == later.storage }
}

private protocol DocumentBinding {
  var snapshot: DocumentSnapshot { get }
  func isSame(asErased other: any DocumentBinding) -> Bool
}

extension Binding: DocumentBinding {
  fileprivate var snapshot: DocumentSnapshot { DocumentSnapshot(self) }

  fileprivate func isSame(asErased other: any DocumentBinding) -> Bool {
    (other as? Binding<Value>).map(hasSameLocation) ?? false
  }
}
