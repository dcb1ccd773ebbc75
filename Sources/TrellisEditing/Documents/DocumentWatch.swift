import TrellisCore
import TrellisGraph

/// Notices when an editor's binding is, or may be, to another document than the one that the user last edited.
///
/// A binding has no identity, so this goes by three signs. The route to the value has changed; or the value is no longer
/// the one that the editor left; or the binding, or something that it reads, has changed and its route proves nothing.
/// What an app does in the update that follows an edit is taken as its reply, and only a new route counts there.
@MainActor
final class DocumentWatch {
  enum Verdict {
    case same, perhapsAnother, another
  }

  /// An app with a clock may make its binding again every second. After this many doubts it is taken to be such an app.
  private static let doubtLimit: Int = 2

  private let document: Attribute<EditedDocument>
  private let services: ViewServices
  /// `nil` while the editor holds nothing that belongs to a document.
  private var last: DocumentSnapshot? = nil
  private var awaitsReply: Bool = false
  private var doubts: Int = 0
  /// How many bodies had run when the app's reply left a string that cannot be told from an equal one. Another document
  /// could then come in with no sign but that some body has run.
  private var bodiesAtReply: Int? = nil

  /// Whether the binding changes so often that to drop unfinished text each time would make typing impossible.
  var isRestless: Bool { doubts > Self.doubtLimit }

  init(_ document: Attribute<EditedDocument>, services: ViewServices) {
    self.document = document
    self.services = services
  }

  /// Call when the editor has something new to keep with the present document.
  func remember(awaitingReply: Bool) {
    last = document.value.snapshot
    bodiesAtReply = nil
    guard awaitingReply, !exchange(&awaitsReply, with: true) else { return }
    services.endOfUpdate.append { [weak self] in
      guard let self else { return }
      awaitsReply = false
      if last != nil, document.isAlive { last = document.value.snapshot }
      if last?.isLikeAnyEqualString == true { bodiesAtReply = services.bodiesRun }
    }
  }

  /// - Parameter isDisturbed: Whether the binding, or something that it reads, has just changed.
  func check(isDisturbed: Bool) -> Verdict {
    guard let old: DocumentSnapshot = last else { return .same }
    let new: DocumentSnapshot = document.value.snapshot
    let isSame: Bool =
      awaitsReply
      ? old.route == new.route || old.hasSameString(as: new) : old.route == new.route && old.hasSameValue(as: new)
    last = isSame ? new : nil
    guard isSame else { return .another }
    let mayBeReplaced: Bool = bodiesAtReply.map { $0 != services.bodiesRun } ?? false
    guard !awaitsReply, mayBeReplaced || isDisturbed && !new.route.isCertain else { return .same }
    bodiesAtReply = nil
    doubts += 1
    return .perhapsAnother
  }
}
