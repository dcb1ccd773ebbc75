import Foundation
import Observation
import TrellisCore

/// Some items on their way from a view or from another app, and the view that they are over.
@MainActor @Observable
final class DragSession {
  private struct Target {
    let region: DropRegion
    /// The last that the view had, to be told of the end even if the view has gone.
    let delegate: any DropDelegate
    var isRefusing: Bool = false
  }

  /// Where the dragged view would be in the window, had it come along.
  private(set) var frame: CGRect = .zero

  /// Whether the desktop has taken the drag over, since it has left the window.
  private(set) var hasLeft: Bool = false

  private let providers: [NSItemProvider]
  @ObservationIgnored private var target: Target? = nil

  init(_ providers: [NSItemProvider]) {
    self.providers = providers
  }

  var wouldDrop: Bool { target?.isRefusing == false }

  /// - Parameter drag: In the window's coordinates.
  func follow(_ drag: DragGesture.Value, input: CurrentInput) {
    guard !hasLeft else { return }
    frame = drag.startFrame.offsetBy(dx: drag.translation.width, dy: drag.translation.height)
    move(to: drag.location, input: input)
  }

  /// Hands the items to the desktop. An item that only the app's own delegates know stays in the window.
  func leave(_ window: NativeWindow, report: Reporter) {
    guard !hasLeft, target == nil, providers.contains(where: { !$0.registeredContentTypes.isEmpty }) else { return }
    hasLeft = true
    Carriage.drag.pack(providers) {
      window.host?.beginDrag($0, with: $1)
    } then: {
      if let error: any Error = $0 { report(transferFailure: error, of: "dragged") }
    }
  }

  func move(to point: CGPoint, input: CurrentInput) {
    var new: Target? = input.dropRegions(at: point).lazy.compactMap(target(in:)).first
    if new.flatMap({ target?.region.isSameView(as: $0.region) }) != true {
      leave()
      if let new { new.delegate.dropEntered(info: info(in: new.region)) }
    }
    let operation: DropOperation? = new.flatMap { $0.delegate.dropUpdated(info: info(in: $0.region)) }?.operation
    new?.isRefusing = operation == .cancel || operation == .forbidden
    target = new
  }

  /// Returns whether the items were taken.
  @discardableResult
  func drop() -> Bool {
    guard let target: Target = target, !target.isRefusing else {
      leave()
      return false
    }
    self.target = nil
    return target.delegate.performDrop(info: info(in: target.region))
  }

  func leave() {
    if let target: Target = target.take() { target.delegate.dropExited(info: info(in: target.region)) }
  }

  private func target(in region: DropRegion) -> Target? {
    guard let destination = region.receiver as? DropHandler, providers.contains(where: destination.accepts),
      target?.region.isSameView(as: region) == true || destination.delegate.validateDrop(info: info(in: region))
    else { return nil }
    return Target(region: region, delegate: destination.delegate)
  }

  private func info(in region: DropRegion) -> DropInfo {
    DropInfo(location: region.point, providers: providers) {
      region.report(
        "A dropped item could not be read, so nothing was dropped: \(Diagnostic.marking("\($0)"))",
        hint: "Check that the two types' transfer representations agree, and give each type a UTType of its own.")
    }
  }
}
