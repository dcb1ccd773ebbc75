import TrellisCore

/// Reads a value that the focused view, or its window, offers.
@propertyWrapper
public struct FocusedValue<Value>: DynamicProperty {
  private let keyPath: KeyPath<FocusedValues, Value?>
  @Environment(\.focusBoard) private var board: FocusBoard?

  public init(_ keyPath: KeyPath<FocusedValues, Value?>) {
    self.keyPath = keyPath
  }

  public var wrappedValue: Value? {
    let offers: [Offer] = board?.posts.map(\.value) ?? []
    // An offer that needs the focus wins over one that does not, and an inner view over an outer.
    return (offers.filter { !$0.needsFocus } + offers.filter(\.needsFocus))
      .reduce(into: FocusedValues()) { $0.merge($1.values) }[keyPath: keyPath]
  }
}

/// Reads and writes through a binding that the focused view, or its window, offers.
@propertyWrapper
public struct FocusedBinding<Value>: DynamicProperty {
  @FocusedValue private var binding: Binding<Value>?

  public init(_ keyPath: KeyPath<FocusedValues, Binding<Value>?>) {
    _binding = FocusedValue(keyPath)
  }

  public var wrappedValue: Value? {
    get { binding?.wrappedValue }
    nonmutating set { if let newValue { binding?.wrappedValue = newValue } }
  }

  public var projectedValue: Binding<Value?> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
}

extension View {
  /// Offers a value to the window's commands while the focus is in this view.
  nonisolated public func focusedValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?)
    -> some View
  {
    modifier(Offering(offer: value.map { Offer(keyPath, $0, needsFocus: true) }))
  }

  /// Offers a value to the window's commands while this view is on show.
  nonisolated public func focusedSceneValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?)
    -> some View
  {
    modifier(Offering(offer: value.map { Offer(keyPath, $0, needsFocus: false) }))
  }
}

/// One value that a view offers.
struct Offer {
  private(set) var values: FocusedValues = FocusedValues()
  let needsFocus: Bool

  init<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value, needsFocus: Bool) {
    self.needsFocus = needsFocus
    values[keyPath: keyPath] = value
  }
}

/// Where a window's views post what they offer.
struct FocusBoard {
  @Binding var posts: [Post<Offer>]
  /// The title of the menu that has borrowed the focus.
  @Binding var openMenu: String?
}

extension EnvironmentValues {
  private enum FocusBoardKey: EnvironmentKey {
    static var defaultValue: FocusBoard? { nil }
  }

  var focusBoard: FocusBoard? {
    get { self[FocusBoardKey.self] }
    set { self[FocusBoardKey.self] = newValue }
  }
}

struct Offering {
  let offer: Offer?
  @FocusState var isFocused: Bool
  /// It stays true while the menu bar has the focus, since that is when the commands need the value.
  @State var holdsFocus: Bool = false
  @Environment(\.focusBoard) var board: FocusBoard?
}

extension Offering: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.focused($isFocused)
      .onChange(of: isFocused) { if isFocused || board?.openMenu == nil { holdsFocus = isFocused } }
      .posting(holdsFocus || offer?.needsFocus == false ? offer : nil, to: board?.$posts, while: .shown)
  }
}
