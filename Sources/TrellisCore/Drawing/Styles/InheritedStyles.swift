import TrellisGraph

extension View {
  /// Sets the style of the text and shapes in this view.
  nonisolated public func foregroundStyle<Style: ShapeStyle>(_ style: Style) -> some View {
    modifier(StyleModifier(role: .foreground, style: .some(style)))
  }

  /// Sets the styles of the first two levels of emphasis.
  nonisolated public func foregroundStyle<First: ShapeStyle, Second: ShapeStyle>(_ primary: First, _ secondary: Second)
    -> some View
  {
    modifier(StyleLevels(levels: [AnyShapeStyle(primary), AnyShapeStyle(secondary)]))
  }

  /// Sets the styles of the first three levels of emphasis.
  nonisolated public func foregroundStyle<First: ShapeStyle, Second: ShapeStyle, Third: ShapeStyle>(
    _ primary: First, _ secondary: Second, _ tertiary: Third
  ) -> some View {
    modifier(StyleLevels(levels: [AnyShapeStyle(primary), AnyShapeStyle(secondary), AnyShapeStyle(tertiary)]))
  }

  /// Sets the colour of the text and shapes in this view. `nil` restores the default.
  nonisolated public func foregroundColor(_ color: Color?) -> some View {
    foregroundStyle(color ?? .primary)
  }

  /// Sets what `.background` stands for in this view.
  nonisolated public func backgroundStyle<Style: ShapeStyle>(_ style: Style) -> some View {
    modifier(StyleModifier(role: .background, style: .some(style)))
  }

  /// Sets what `.tint` stands for in this view.
  @_disfavoredOverload
  nonisolated public func tint<Style: ShapeStyle>(_ tint: Style) -> some View {
    modifier(StyleModifier(role: .tint, style: .some(tint)))
  }

  /// Sets what `.tint` stands for in this view. `nil` restores the accent colour.
  @_disfavoredOverload
  nonisolated public func tint<Style: ShapeStyle>(_ tint: Style?) -> some View {
    modifier(StyleModifier(role: .tint, style: tint))
  }

  /// Sets what `.tint` stands for in this view. `nil` restores the accent colour.
  nonisolated public func tint(_ tint: Color?) -> some View {
    modifier(StyleModifier(role: .tint, style: tint))
  }

  /// Sets what `Color.accentColor` stands for in this view. `nil` restores the default.
  nonisolated public func accentColor(_ accentColor: Color?) -> some View {
    modifier(AccentModifier(color: accentColor ?? Palette().accent))
  }
}

/// The styles that a view inherits. They stay unresolved, since a scheme set further in still affects them.
struct InheritedStyles {
  enum Role {
    case foreground, background, tint
  }

  /// One setting of a role, and the settings outside it, in whose terms it may be put.
  final class Link: SelfComparing {
    let levels: [AnyShapeStyle]
    let outer: Link?

    init(_ levels: [AnyShapeStyle], outer: Link?) {
      (self.levels, self.outer) = (levels, outer)
    }

    func isSame(as other: Link) -> Bool {
      self === other || (ComparisonPlan.areSame(levels, other.levels) && ComparisonPlan.areSame(outer, other.outer))
    }
  }

  private var foreground: Link? = nil
  private var background: Link? = nil
  private var tint: Link? = nil

  subscript(role: Role) -> Link? {
    get { role == .foreground ? foreground : role == .background ? background : tint }
    set {
      switch role {
      case .foreground: foreground = newValue
      case .background: background = newValue
      case .tint: tint = newValue
      }
    }
  }
}

/// What a style is resolved against.
package struct StyleContext {
  let environment: EnvironmentValues
  private var styles: InheritedStyles

  package init(_ environment: EnvironmentValues) {
    self.environment = environment
    styles = environment.inheritedStyles
  }

  package var palette: Palette { environment.palette }

  /// The paint of a role at a level of emphasis. Each step leaves a link behind, so no style can refer to itself.
  func paint(for role: InheritedStyles.Role, level: Int = 0, default color: SystemColor) -> Paint {
    let strength: Float = Float(HierarchicalShapeStyle.strengths[level])
    guard let link = styles[role] else { return Paint.color(color.resolved(in: palette)).quietened(to: strength) }
    var outer: StyleContext = self
    outer.styles[role] = link.outer
    if level < link.levels.count { return link.levels[level].paint(outer) }
    return link.levels[link.levels.count - 1].paint(outer).quietened(to: strength)
  }
}

extension Paint {
  fileprivate func quietened(to strength: Float) -> Paint {
    strength == 1
      ? self
      : mapColors { color in
        var quiet: ResolvedColor = color.opacity(strength)
        if quiet.role == .primary { quiet.role = .secondary }
        return quiet
      }
  }
}

extension EnvironmentValues {
  var inheritedStyles: InheritedStyles {
    get { values[InheritedStyles.self, default: InheritedStyles()] }
    set { values[InheritedStyles.self, default: InheritedStyles()] = newValue }
  }

  /// What `backgroundStyle` has set.
  public var backgroundStyle: AnyShapeStyle? {
    get { inheritedStyles[.background]?.levels.first }
    set {
      inheritedStyles[.background] = newValue.map { InheritedStyles.Link([$0], outer: inheritedStyles[.background]) }
    }
  }

  package var foregroundPaint: Paint { ForegroundStyle().paint(StyleContext(self)) }
}

private struct StyleModifier<Style: ShapeStyle> {
  let role: InheritedStyles.Role
  let style: Style?
}

extension StyleModifier: EnvironmentModifier {
  static var keepsBasics: Bool { true }

  func apply(to values: inout EnvironmentValues) {
    let outer: InheritedStyles.Link? = Style.self == Color.self ? nil : values.inheritedStyles[role]
    values.inheritedStyles[role] = style.map { InheritedStyles.Link([AnyShapeStyle($0)], outer: outer) }
  }
}

private struct StyleLevels {
  let levels: [AnyShapeStyle]
}

extension StyleLevels: EnvironmentModifier {
  static var keepsBasics: Bool { true }

  func apply(to values: inout EnvironmentValues) {
    values.inheritedStyles[.foreground] = InheritedStyles.Link(levels, outer: values.inheritedStyles[.foreground])
  }
}

private struct AccentModifier {
  let color: Color
}

extension AccentModifier: EnvironmentModifier {
  func apply(to values: inout EnvironmentValues) {
    if case .system(.accent, let opacity, _) = color.storage {
      values.palette.accent = values.palette.accent.opacity(Double(opacity))
    } else {
      values.palette.accent = color
    }
  }
}
