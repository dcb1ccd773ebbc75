import Foundation
import TrellisCore

/// Follows the drags that come into a window from outside.
@MainActor
final class IncomingDrag: DropTarget {
  private let input: CurrentInput
  private var session: DragSession? = nil
  /// Counts the drags, since one may leave before it has been read.
  private var number: Int = 0

  init(input: CurrentInput) {
    self.input = input
  }

  func enter(reading read: @escaping DataReader, whenRead: @escaping @MainActor () -> Void) {
    leave()
    Carriage.drag.unpack(reading: read) { finish in
      read("text/plain;charset=utf-8") { finish($0.map { String(decoding: $0, as: UTF8.self) }) }
    } then: { [weak self, number] providers in
      guard let self, number == self.number else { return }
      session = DragSession(providers)
      whenRead()
    }
  }

  func move(to point: CGPoint) -> Bool {
    session?.move(to: point, input: input)
    return session?.wouldDrop == true
  }

  func leave() {
    number += 1
    session.take()?.leave()
  }

  func drop() -> Bool { session.take()?.drop() == true }
}
