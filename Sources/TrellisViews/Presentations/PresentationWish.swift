import Foundation
import TrellisCore

/// A height for a sheet.
public struct PresentationDetent: Hashable, Sendable {
  private let fraction: CGFloat
  private let points: CGFloat
  private(set) var isMedium: Bool = false
  private var custom: Custom? = nil

  /// A sheet's usual full height.
  public static let large: PresentationDetent = .fraction(1)
  /// About half of that.
  public static let medium: PresentationDetent = PresentationDetent(fraction: 0.625, points: 0, isMedium: true)

  /// A part of the full height.
  public static func fraction(_ fraction: CGFloat) -> PresentationDetent {
    PresentationDetent(fraction: fraction, points: 0)
  }

  /// A height in points.
  public static func height(_ height: CGFloat) -> PresentationDetent { PresentationDetent(fraction: 0, points: height) }

  /// A height that a type works out.
  public static func custom<Detent: CustomPresentationDetent>(_ type: Detent.Type) -> PresentationDetent {
    PresentationDetent(fraction: 1, points: 0, custom: Custom(type: type))
  }

  func height(of full: CGFloat) -> CGFloat {
    max(0, custom?.type.height(in: Context(maxDetentValue: full)) ?? full * fraction + points)
  }

  /// What a custom height can go by.
  public struct Context {
    /// A sheet's full height.
    public let maxDetentValue: CGFloat
  }

  private struct Custom: Hashable, Sendable {
    let type: any CustomPresentationDetent.Type

    static func == (first: Custom, second: Custom) -> Bool { first.type == second.type }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(type)) }
  }
}

/// Works out a height for a sheet.
public protocol CustomPresentationDetent: SendableMetatype {
  typealias Context = PresentationDetent.Context

  /// With `nil`, it is the full height.
  static func height(in context: Context) -> CGFloat?
}

/// What a presentation turns into on a phone.
public enum PresentationAdaptation: Hashable, Sendable {
  case automatic, none, popover, sheet, fullScreenCover
}

/// What the views in a sheet or a popover ask of it.
struct PresentationWish {
  var staysPut: Bool? = nil
  var detents: Set<PresentationDetent>? = nil
  /// The one that the app has chosen, and where to tell it of another.
  var detent: (value: PresentationDetent, binding: Binding<PresentationDetent>)? = nil
  var background: AnyView? = nil
  var cornerRadius: CGFloat? = nil
  var handle: Visibility? = nil
  var sizing: (any PresentationSizing)? = nil
}

extension PresentationWish {
  init(merging posts: [Post<PresentationWish>]) {
    let wishes: [PresentationWish] = posts.map(\.value)
    self.init(
      staysPut: wishes.contains { $0.staysPut == true }, detents: wishes.compactMap(\.detents).first,
      detent: wishes.compactMap(\.detent).first, background: wishes.compactMap(\.background).first,
      cornerRadius: wishes.compactMap(\.cornerRadius).first,
      handle: wishes.compactMap(\.handle).first, sizing: wishes.compactMap(\.sizing).first)
  }
}

extension EnvironmentValues {
  private enum WishesKey: EnvironmentKey {
    static var defaultValue: Binding<[Post<PresentationWish>]>? { nil }
  }

  private enum AdaptationKey: EnvironmentKey {
    static var defaultValue: Binding<PresentationAdaptation>? { nil }
  }

  /// It is state and no post, since it must outlast the views that set it, which it causes to be built again.
  var adaptation: Binding<PresentationAdaptation>? {
    get { self[AdaptationKey.self] }
    set { self[AdaptationKey.self] = newValue }
  }

  var presentationWishes: Binding<[Post<PresentationWish>]>? {
    get { self[WishesKey.self] }
    set { self[WishesKey.self] = newValue }
  }
}

extension View {
  /// Stops Escape, or a click outside, from dismissing the sheet or popover that this view is in.
  nonisolated public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    modifier(Wishing(wish: PresentationWish(staysPut: isDisabled)))
  }

  /// Gives the sheet that this view is in the least of some heights. On a phone it can be dragged to the others.
  nonisolated public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
    modifier(Wishing(wish: PresentationWish(detents: detents)))
  }

  /// Gives the sheet that this view is in the chosen one of some heights. On a phone, a drag chooses another.
  nonisolated public func presentationDetents(
    _ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>
  )
    -> some View
  {
    modifier(ChoosingDetent(detents: detents, selection: selection))
  }

  /// Shows or hides the handle of a phone's sheet. By default, one that has several heights has a handle.
  nonisolated public func presentationDragIndicator(_ visibility: Visibility) -> some View {
    modifier(Wishing(wish: PresentationWish(handle: visibility == .automatic ? nil : visibility)))
  }

  /// Says what the popover that this view is in becomes on a narrow phone. By default it is a sheet.
  nonisolated public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
    modifier(Adapting(adaptation: adaptation))
  }

  /// Says what a popover becomes on a narrow phone, and on a low one. Only the first counts here.
  nonisolated public func presentationCompactAdaptation(
    horizontal: PresentationAdaptation, vertical: PresentationAdaptation
  ) -> some View {
    presentationCompactAdaptation(horizontal)
  }

  /// Sets the size of the sheet that this view is in, except on a phone.
  nonisolated public func presentationSizing(_ sizing: some PresentationSizing) -> some View {
    modifier(Wishing(wish: PresentationWish(sizing: sizing is AutomaticPresentationSizing ? nil : sizing)))
  }

  /// Fills the sheet or popover that this view is in with a style.
  nonisolated public func presentationBackground(_ style: some ShapeStyle) -> some View {
    presentationBackground { Rectangle().fill(style) }
  }

  /// Puts views behind the content of the sheet or popover that this view is in.
  nonisolated public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View)
    -> some View
  {
    let views: some View = ZStack(alignment: alignment, content: content)
      .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
    return modifier(Wishing(wish: PresentationWish(background: AnyView(views))))
  }

  /// Rounds the corners of the sheet or popover that this view is in.
  nonisolated public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
    modifier(Wishing(wish: PresentationWish(cornerRadius: cornerRadius)))
  }
}

private struct Wishing {
  let wish: PresentationWish
  @Environment(\.presentationWishes) var board: Binding<[Post<PresentationWish>]>?
}

extension Wishing: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { content.posting(wish, to: board, while: .shown) }
}

private struct ChoosingDetent {
  let detents: Set<PresentationDetent>
  @Binding var selection: PresentationDetent
}

extension ChoosingDetent: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let isOffered: Bool = detents.contains(selection)
    content.modifier(
      Wishing(wish: PresentationWish(detents: detents, detent: isOffered ? (selection, $selection) : nil))
    )
    .reporting(
      isOffered ? nil : "The selection of presentationDetents is none of its detents.", hint: "Add it to the set.")
  }
}

private struct Adapting {
  let adaptation: PresentationAdaptation
  @Environment(\.adaptation) var chosen: Binding<PresentationAdaptation>?
}

extension Adapting: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.onChange(of: adaptation, initial: true) { chosen?.wrappedValue = adaptation }
  }
}
