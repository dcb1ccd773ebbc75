/// Lets a dynamic property of another target make its view's body run, from any thread, and say why.
package struct PropertySignal: @unchecked Sendable {
  private let count: StateLocation<Int>

  @MainActor
  package init(name: String, at site: PropertySite) {
    count = StateLocation(0, name: name, at: site)
  }

  /// Makes the running rule depend on the signal.
  package func read() { _ = count.value }

  package func send(_ cause: String, transaction: Transaction) {
    count.modify(transaction: transaction, notes: count.notes(for: .signal(cause))) { $0 &+ 1 }
  }
}
