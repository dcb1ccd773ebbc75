import Foundation
import Observation
import TrellisCore

/// One item on its way from a view, and the view that it is over.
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

  private let provider: NSItemProvider
  @ObservationIgnored private var target: Target? = nil

  init(_ provider: NSItemProvider) {
    self.provider = provider
  }

  /// - Parameter drag: In the window's coordinates.
  func follow(_ drag: DragGesture.Value, input: CurrentInput) {
    frame = drag.startFrame.offsetBy(dx: drag.translation.width, dy: drag.translation.height)
    var new: Target? = input.dropRegions(at: drag.location).lazy.compactMap(target(in:)).first
    if new.flatMap({ target?.region.isSameView(as: $0.region) }) != true {
      leave()
      if let new { new.delegate.dropEntered(info: info(in: new.region)) }
    }
    let operation: DropOperation? = new.flatMap { $0.delegate.dropUpdated(info: info(in: $0.region)) }?.operation
    new?.isRefusing = operation == .cancel || operation == .forbidden
    target = new
  }

  func drop() {
    guard let target: Target = target, !target.isRefusing else { return leave() }
    self.target = nil
    _ = target.delegate.performDrop(info: info(in: target.region))
  }

  func leave() {
    if let target: Target = target.take() { target.delegate.dropExited(info: info(in: target.region)) }
  }

  private func target(in region: DropRegion) -> Target? {
    guard let destination = region.receiver as? DropHandler, destination.accepts(provider),
      target?.region.isSameView(as: region) == true || destination.delegate.validateDrop(info: info(in: region))
    else { return nil }
    return Target(region: region, delegate: destination.delegate)
  }

  private func info(in region: DropRegion) -> DropInfo {
    DropInfo(location: region.point, provider: provider) {
      region.report(
        "A dropped item could not be read, so nothing was dropped: \(Diagnostic.marking("\($0)"))",
        hint: "Check that the two types' transfer representations agree, and give each type a UTType of its own.")
    }
  }
}
