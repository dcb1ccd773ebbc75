// Every gesture under the pointer hears each event, in order of precedence. One that recognises the input wins, unless
// one before it is still undecided; then its callbacks wait. The winner cancels all the rest, but for those that are
// simultaneous.

/// The gestures that may yet get the input.
@MainActor
final class Contest {
  private(set) var contenders: [any Contender] = []

  var isEmpty: Bool { contenders.isEmpty }
  var deadline: Double? { contenders.compactMap(\.deadline).min() }

  /// Those that are waiting since an earlier press keep their progress.
  func admit(_ entrants: [any Contender]) {
    cancel { old in !entrants.contains { $0.element === old.element } }
    contenders = entrants.map { new in contenders.first { $0.element === new.element } ?? new }
  }

  func send(_ event: _GestureEvent) {
    var undecided: [any Contender] = []
    // An action may end others.
    for contender in contenders where contenders.contains(where: { $0 === contender }) {
      let isWaiting: Bool =
        !contender.isSimultaneous
        && undecided.contains { $0.holdsOthersBack && !event.overtakes(oneWaitingUntil: $0.deadline) }
      contender.hear(event, isWaiting: isWaiting)
      switch contender.standing {
      case .failed:
        cancel { $0 === contender }
      case .possible:
        contender.act()
        if !contender.isSimultaneous { undecided.append(contender) }
      case .active where isWaiting, .ended where isWaiting:
        undecided.append(contender)
      case .active, .ended:
        if !contender.isSimultaneous { cancel { $0 !== contender && !$0.isSimultaneous } }
        if contender.standing == .ended { contenders.removeAll { $0 === contender } }
        contender.act()
      }
    }
  }

  /// Returns whether there was any to cancel.
  @discardableResult
  func cancel(where isCancelled: (any Contender) -> Bool = { _ in true }) -> Bool {
    let cancelled: [any Contender] = contenders.filter(isCancelled)
    contenders.removeAll { contender in cancelled.contains { $0 === contender } }
    for contender in cancelled { contender.cancel() }
    return !cancelled.isEmpty
  }
}
