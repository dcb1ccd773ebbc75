import Foundation

/// How a text or an image changes in place, in an animated change.
public struct ContentTransition: Equatable, Sendable {
  fileprivate enum Kind: Equatable {
    case identity, fade
    case roll(isDown: Bool)
    case rollTowards(Double)
  }

  fileprivate let kind: Kind

  /// Changes at once.
  public static let identity: ContentTransition = ContentTransition(kind: .identity)
  /// Fades from the old to the new.
  public static let opacity: ContentTransition = ContentTransition(kind: .fade)
  /// The default. Colours are mixed, and anything else fades.
  public static let interpolate: ContentTransition = ContentTransition(kind: .fade)

  /// Rolls the old text away upwards, or downwards.
  public static func numericText(countsDown: Bool = false) -> ContentTransition {
    ContentTransition(kind: .roll(isDown: countsDown))
  }
  /// Rolls the old text away, in the direction in which a number has changed.
  public static func numericText(value: Double) -> ContentTransition { ContentTransition(kind: .rollTowards(value)) }
}

extension EnvironmentValues {
  /// How texts and images change in place.
  public var contentTransition: ContentTransition {
    get { values[ContentTransition.self, default: .interpolate] }
    set { values[ContentTransition.self, default: .interpolate] = newValue }
  }
}

extension View {
  /// Sets how the texts and images in this view change in place.
  nonisolated public func contentTransition(_ transition: ContentTransition) -> some View {
    modifier(ContentTransitionModifier(transition: transition))
  }
}

private struct ContentTransitionModifier {
  let transition: ContentTransition
  @State var last: Double? = nil
}

extension ContentTransitionModifier: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let value: Double? = if case .rollTowards(let value) = transition.kind { value } else { nil }
    content.environment(\.contentTransition, value.map { .numericText(countsDown: $0 < last ?? $0) } ?? transition)
      .onChange(of: value, initial: true) { last = value }
  }
}

/// The drawing that a text or an image is changing from.
@MainActor
final class ContentFade {
  private let old: DisplayList
  private let rise: CGFloat
  private var runs: Runs<Double>? = nil

  /// Fails unless the change is animated. Characters in cells cannot be seen through each other.
  init?(from old: DisplayList, of element: Element, environment: EnvironmentScope) {
    guard element.theme.idiom == .pixels, let transaction = element.transaction, transaction.animation != nil else {
      return nil
    }
    switch environment.values.untrackedValue.contentTransition.kind {
    case .identity: return nil
    case .fade: rise = 0
    case .roll(let isDown): rise = isDown ? -0.6 : 0.6
    case .rollTowards: rise = 0.6
    }
    let picture: DisplayList = old.renumbered(by: element.instance.services)
    self.old = picture.marked(Passive(), size: .zero).marked(SemanticsProperties(isDecoration: true), size: .zero)
    runs.add(1, in: transaction, on: element.clock)
  }

  /// `nil` once it is over.
  func blend(into new: DisplayList, size: CGSize, on clock: AnimationClock) -> DisplayList? {
    guard let rest = runs.remainder(on: clock) else { return nil }
    return DisplayList(children: [
      DisplayList.Child(
        offset: CGPoint(x: 0, y: (rest - 1) * rise * size.height),
        list: DisplayList(old, effect: .opacity(unit(rest)), size: size)),
      DisplayList.Child(
        offset: CGPoint(x: 0, y: rest * rise * size.height),
        list: DisplayList(new, effect: .opacity(max(Effect.faintest, unit(1 - rest))), size: size)),
    ])
  }
}

extension DisplayList {
  /// An item under an identity of its own, so that damage can tell it from the one that takes its place.
  @MainActor
  fileprivate func renumbered(by services: ViewServices) -> DisplayList {
    guard case .item(var item, _) = content else { return self }
    item.identity = services.nextSerial()
    return DisplayList(item, text: nil)
  }
}
