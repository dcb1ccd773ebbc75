import Foundation
import TrellisCore
import TrellisGraph

/// What a timeline view's content is made from.
public struct TimelineViewDefaultContext: Sendable {
  /// How fine the times that the content shows may be.
  public enum Cadence: Comparable, Sendable {
    case live, seconds, minutes
  }

  /// The latest date of the schedule that has come.
  public let date: Date
  /// Always `live`, since no screen here is ever dimmed.
  public var cadence: Cadence { .live }
}

/// A view that is made again at the dates of a schedule. It sleeps in between, and while it is covered.
public struct TimelineView<Schedule: TimelineSchedule, Content: View> {
  public typealias Context = TimelineViewDefaultContext

  private let schedule: Schedule
  private let content: (Context) -> Content
  @State private var presence: [Post<Bool>] = []

  /// Creates the view.
  public init(_ schedule: Schedule, @ViewBuilder content: @escaping (Context) -> Content) {
    self.schedule = schedule
    self.content = content
  }
}

extension TimelineView: View, BuiltInView {
  public var body: some View {
    Ticking(setting: Ticking.Setting(schedule: schedule, isShown: !presence.isEmpty), content: content)
      .posting(true, to: $presence, while: .shown)
  }
}

private struct Ticking<Schedule: TimelineSchedule, Content: View> {
  struct Setting {
    let schedule: Schedule
    let isShown: Bool
  }

  let setting: Setting
  let content: (TimelineViewDefaultContext) -> Content
}

extension Ticking: PrimitiveView {
  var body: Never { noBody(Self.self) }

  static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    let date: Attribute<Date> = context.subgraph.rule(
      CurrentEntry(setting: view[\.setting].attribute(in: context.subgraph), clock: context.services.clock),
      evaluation: .barrier)
    let content: Attribute<Content> = context.observingRule {
      (view.evaluate().content, date.value)
    } _: {
      $0(TimelineViewDefaultContext(date: $1))
    }
    return context.makeList(Field(content))
  }

  static func memberCount(_ counter: MemberCounter) -> Int? { counter.count(Content.self) }

  @MainActor
  private struct CurrentEntry: @MainActor StatefulRule, @MainActor CustomStringConvertible {
    let setting: Attribute<Setting>
    let clock: AnimationClock
    var schedule: Schedule? = nil
    var entries: Schedule.Entries.Iterator? = nil
    var next: Date? = nil
    var timer: ClockTimer? = nil
    /// What the date was when a test's clock read zero.
    var epoch: Date? = nil

    var description: String { "date of TimelineView" }

    mutating func evaluate(in context: borrowing RuleContext<Date>) -> Date {
      let setting: Setting = setting.value
      let isNew: Bool = !ComparisonPlan.areSame(exchange(&schedule, with: setting.schedule), setting.schedule)
      // A schedule is often made from the real date, so a test's clock starts from that again.
      if isNew, let time = clock.manualTime { epoch = max(epoch ?? .distantPast, Date() - time) }
      let now: Date = epoch.map { $0 + clock.time } ?? Date()
      timer = nil
      if (setting.schedule as? AnimationTimelineSchedule)?.isEveryFrame == true {
        if setting.isShown { clock.awaitFrame() }
        return now
      }
      // After a long sleep it is quicker to ask again than to go through what was missed.
      if isNew || next.map({ now.timeIntervalSince($0) > 60 }) == true {
        entries = setting.schedule.entries(from: now, mode: .normal).makeIterator()
        next = entries?.next()
      }
      var current: Date = (isNew ? nil : context.lastValue) ?? next ?? now
      // The limit is for a schedule that never gets anywhere.
      for _ in 0..<100_000 {
        guard let date = next, date.timeIntervalSince(now) <= 1e-6 else { break }
        (current, next) = (date, entries?.next())
      }
      if let next, setting.isShown {
        timer = clock.timers.add(at: clock.time + max(next.timeIntervalSince(now), 1e-3) - 1e-6, isExact: false) {
          [attribute = context.attribute] in
          if attribute.isAlive { attribute.invalidate() }
        }
      }
      return current
    }
  }
}
