import Foundation
import TrellisGraph

extension NotificationCenter {
  /// Has a method of `observer` called for each notification that matches. The observer is not kept alive.
  public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
    Relay.of(self).add(WeakTarget(observer), selector: selector, name: name, sender: object.map(WeakTarget.init))
  }

  // Foundation's two `removeObserver` methods know only its own tokens, so the linker's `--wrap` leads their calls here.
  // It is sound because each of these has the signature that its name spells.

  @_silgen_name("__wrap_$s20FoundationEssentials18NotificationCenterC0A0E14removeObserveryyypF")
  package func removeAnyObserver(_ observer: Any) { removeAnyObserver(observer, name: nil, object: nil) }

  @_silgen_name(
    "__wrap_$s20FoundationEssentials18NotificationCenterC0A0E14removeObserver_4name6objectyyp_AD14NSNotificationC4NameVSgypSgtF"
  )
  package func removeAnyObserver(_ observer: Any, name: Notification.Name?, object: Any?) {
    let sender: ObjectIdentifier? = object.map(WeakTarget.identity)
    Relay.existing(for: self)?.remove(of: WeakTarget.identity(of: observer)) {
      (name == nil || $0.name == name) && (sender == nil || $0.sender?.identity == sender)
    }
    removeToken(observer, name: name, object: object)
  }

  @_silgen_name(
    "__real_$s20FoundationEssentials18NotificationCenterC0A0E14removeObserver_4name6objectyyp_AD14NSNotificationC4NameVSgypSgtF"
  )
  package func removeToken(_ observer: Any, name: Notification.Name?, object: Any?)
}

/// Passes one center's notifications on to its observers with selectors.
///
/// Foundation calls its own observers in no order, and even those that an earlier one has just removed.
private final class Relay: Sendable {
  /// One call of `addObserver` with a selector.
  struct Observer {
    let serial: Int
    let target: WeakTarget
    let selector: Selector
    let name: Notification.Name?
    let sender: WeakTarget?
  }

  private struct Table {
    /// Each observer is in both, and the inner key is its serial.
    var byName: [Notification.Name?: [Int: Observer]] = [:]
    var byTarget: [ObjectIdentifier: [Observer]] = [:]
    var lastSerial: Int = 0
    /// How many more may be added before those that have gone are looked for.
    var allowance: Int = 16
  }

  private struct Entry {
    weak var center: NotificationCenter?
    let relay: Relay
    let token: any NSObjectProtocol
  }

  private static let entries: Locked<[Entry]> = Locked([])
  private let table: Locked<Table> = Locked(Table())

  static func existing(for center: NotificationCenter) -> Relay? {
    entries.withValue { $0 }.first { $0.center === center }?.relay
  }

  static func of(_ center: NotificationCenter) -> Relay {
    entries.withValue { entries in
      entries.removeAll { $0.center == nil }
      if let entry: Entry = entries.first(where: { $0.center === center }) { return entry.relay }
      let relay: Relay = Relay()
      let token: any NSObjectProtocol = center.addObserver(forName: nil, object: nil, queue: nil) { relay.send($0) }
      entries.append(Entry(center: center, relay: relay, token: token))
      return relay
    }
  }

  func add(_ target: WeakTarget, selector: Selector, name: Notification.Name?, sender: WeakTarget?) {
    let candidates: [Observer] = table.withValue { table in
      table.lastSerial += 1
      let observer: Observer = Observer(
        serial: table.lastSerial, target: target, selector: selector, name: name, sender: sender)
      table.byName[name, default: [:]][observer.serial] = observer
      table.byTarget[target.identity, default: []].append(observer)
      table.allowance -= 1
      guard table.allowance == 0 else { return [] }
      table.allowance = table.byTarget.count + 16
      return table.byTarget.values.flatMap(\.self)
    }
    // Outside the lock, since looking at an observer may release it last, and its `deinit` may remove it.
    for gone: Observer in candidates where gone.target.value == nil {
      remove(of: gone.target.identity) { $0.serial == gone.serial }
    }
  }

  func remove(of identity: ObjectIdentifier, where isMatch: (Observer) -> Bool) {
    table.withValue { table in
      var all: [Observer] = table.byTarget[identity] ?? []
      let start: Int = all.partition(by: isMatch)
      table.byTarget[identity] = start == 0 ? nil : Array(all[..<start])
      for observer: Observer in all[start...] {
        table.byName[observer.name]?[observer.serial] = nil
        if table.byName[observer.name]?.isEmpty == true { table.byName[observer.name] = nil }
      }
    }
  }

  private func send(_ notification: Notification) {
    let names: [Notification.Name?] = [notification.name, nil]
    let observers: [Observer] = table.withValue { table in names.compactMap { table.byName[$0] }.flatMap(\.values) }
    let sender: ObjectIdentifier? = notification.object.map(WeakTarget.identity)
    for observer: Observer in observers.sorted(by: { $0.serial < $1.serial }) {
      // A new object may have the address of one that has gone.
      if let wanted: WeakTarget = observer.sender, wanted.identity != sender || wanted.value == nil { continue }
      let isStillThere: Bool = table.withValue { $0.byName[observer.name]?[observer.serial] != nil }
      if isStillThere, let target: Any = observer.target.value { observer.selector.send(to: target, notification) }
    }
  }
}
