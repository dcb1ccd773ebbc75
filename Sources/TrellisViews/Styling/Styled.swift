import TrellisCore
import TrellisGraph

// Each kind of control has a stack of styles in the environment. A style's body sees the stack without that style, so
// a control that it makes from its configuration gets the next one out.

/// A part of a control, such as its label, as a style is given it.
public struct _StyledPart: View, BuiltInView {
  private let view: AnyView

  @MainActor
  init(_ view: some View) {
    self.view = (view as? _StyledPart)?.view ?? AnyView(view)
  }

  /// Fails for an `EmptyView`.
  @MainActor
  init?(unlessEmpty view: some View) {
    guard !(view is EmptyView) else { return nil }
    self.init(view)
  }

  public var body: some View { view }
}

/// A style of any of the public protocols. It is a dynamic property so that those of the style are installed.
@MainActor
protocol Styling<Configuration>: DynamicProperty {
  associatedtype Configuration
  associatedtype Body: View

  /// True for a style that a toolbar or a menu gives its controls, which must not reach what they present.
  nonisolated static var isOfContainer: Bool { get }
  /// True for a style that shows just what the control does with none, so that it need not be asked.
  nonisolated static var isStandard: Bool { get }

  func view(for configuration: Configuration) -> Body
}

extension Styling {
  nonisolated static var isOfContainer: Bool { false }
  nonisolated static var isStandard: Bool { false }

  fileprivate func erasedView(for configuration: Configuration) -> AnyView {
    AnyView(StyleBody(styling: self, configuration: configuration))
  }
}

private struct StyleBody<Base: Styling>: View, BuiltInView {
  let styling: Base
  let configuration: Base.Configuration

  var body: some View { styling.view(for: configuration) }
}

/// Innermost last.
struct StyleStack<Configuration>: EnvironmentKey, Hashable {
  static var defaultValue: [any Styling<Configuration>] { [] }

  /// Making a generic key path costs more than all the rest of making a control, so there is one for each stack.
  static var keyPath: WritableKeyPath<EnvironmentValues, [any Styling<Configuration>]> {
    let id: ObjectIdentifier = ObjectIdentifier(Configuration.self)
    let known: AnyKeyPath = stackKeyPaths.withValue { paths in
      if let path: AnyKeyPath = paths[id] { return path }
      let path: AnyKeyPath = makeKeyPath()
      paths[id] = path
      return path
    }
    return unsafeDowncast(known, to: WritableKeyPath.self)
  }

  private static func makeKeyPath() -> AnyKeyPath { \EnvironmentValues.[styles: StyleStack()] }
}

private let stackKeyPaths: Locked<[ObjectIdentifier: AnyKeyPath]> = Locked([:])

extension EnvironmentValues {
  subscript<Configuration>(styles key: StyleStack<Configuration>) -> [any Styling<Configuration>] {
    get { self[StyleStack<Configuration>.self] }
    set { self[StyleStack<Configuration>.self] = newValue }
  }

  mutating func removeContainerStyles() {
    func remove<Configuration>(_ key: StyleStack<Configuration>) {
      self[styles: key].removeAll { type(of: $0).isOfContainer }
    }
    remove(StyleStack<PrimitiveButtonStyleConfiguration>())
    remove(StyleStack<ToggleStyleConfiguration>())
    remove(StyleStack<LabelStyleConfiguration>())
  }
}

/// Adds a style for the controls inside a view.
struct StyleSetter<Base: Styling> {
  let styling: Base
}

extension StyleSetter: EnvironmentModifier {
  static var keepsBasics: Bool { true }

  func apply(to values: inout EnvironmentValues) {
    values[styles: StyleStack<Base.Configuration>()].append(styling)
  }
}

/// The styles that apply to one control.
@propertyWrapper
struct Styles<Configuration>: DynamicProperty {
  @Environment(StyleStack<Configuration>.keyPath) private var stack: [any Styling<Configuration>]

  var wrappedValue: Styles { self }

  /// The control in the innermost style, or if there is none, `standard`.
  @MainActor @ViewBuilder
  func view(for configuration: @autoclosure () -> Configuration, @ViewBuilder standard: () -> some View) -> some View {
    if let styling: any Styling<Configuration> = stack.last, !type(of: styling).isStandard {
      styling.erasedView(for: configuration())
        .minorEnvironment(StyleStack<Configuration>.keyPath, stack.dropLast())
    } else {
      standard()
    }
  }
}

extension View {
  /// Unlike `tint(nil)`, it leaves the tint as it is if there is none.
  @ViewBuilder
  func tint(ifAny color: Color?) -> some View {
    if let color { tint(color) } else { self }
  }
}
