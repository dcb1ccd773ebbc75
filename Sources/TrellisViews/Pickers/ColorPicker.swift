import Foundation
import TrellisCore
import TrellisPlatform

/// A swatch that opens a palette, with sliders for the components.
public struct ColorPicker<Label: View> {
  @ControlBinding private var selection: Color
  private let supportsOpacity: Bool
  private let label: Label

  @State private var isOpen: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates a picker with any view as its label.
  public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
    _selection = ControlBinding(selection)
    self.supportsOpacity = supportsOpacity
    self.label = label()
  }
}

extension ColorPicker where Label == Text {
  /// Creates a picker with a localized title.
  public init(_ titleKey: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
    self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(titleKey) }
  }

  /// Creates a picker with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
    self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
  }
}

extension ColorPicker: View, BuiltInView {
  public var body: some View {
    let color: Color.Resolved = selection.resolve(in: environment)
    Control(role: .picker, action: { isOpen = true }) { phase, look in
      ControlLabel(label: label)
      if look.spreadsLabel { Spacer(minLength: 0) }
      AnyView(look.styles.pickers.colorWell(selection, isHovered: phase.isHovered, in: look))
        .fixedPopover(isPresented: $isOpen) {
          Palette(
            color: Binding(get: { selection.resolve(in: environment) }, set: { selection = Color($0) }),
            supportsOpacity: supportsOpacity)
        }
    }
    .accessibilityValue(color.hex)
  }
}

private struct Palette {
  @Binding var color: Color.Resolved
  let supportsOpacity: Bool
  @Environment(\.controlLook) var look: ControlLook
}

extension Palette: View, BuiltInView {
  /// Three strengths of ten hues, and then greys.
  private static let rows: [[Color.Resolved]] =
    ([(0.35, 1), (0.85, 1), (0.9, 0.65)].map { (saturation: Double, brightness: Double) in
      [0, 30, 50, 125, 170, 195, 215, 250, 285, 335].map {
        Color(hue: $0 / 360, saturation: saturation, brightness: brightness)
      }
    } + [(0..<10).map { Color(white: Double($0) / 9) }]).map { $0.map { $0.resolve(in: EnvironmentValues()) } }

  private var metrics: LookMetrics.Palette { look.metrics.palette }

  var body: some View {
    VStack(alignment: .leading, spacing: metrics.spacing) {
      VStack(spacing: 0) {
        ForEach(Self.rows, id: \.self) { row in HStack(spacing: 0) { ForEach(row, id: \.self, content: choice) } }
      }
      slider(.own("Red"), $color.red)
      slider(.own("Green"), $color.green)
      slider(.own("Blue"), $color.blue)
      if supportsOpacity { slider(.own("Opacity"), $color.opacity) }
      Text(color.hex).monospaced().foregroundStyle(.secondary)
    }
    .frame(width: 240)
    .padding(metrics.padding)
  }

  @MainActor
  private func choice(_ option: Color.Resolved) -> some View {
    Control(role: .option) {
      color = Color.Resolved(
        red: option.red, green: option.green, blue: option.blue, opacity: supportsOpacity ? color.opacity : 1)
    } content: { phase, _ in
      AnyView(look.styles.pickers.swatch(Color(option))).frame(width: 24, height: metrics.swatchHeight)
        .overlay {
          if phase.isFocused || phase.isHovered, let glyph: String = metrics.activeSwatchGlyph {
            Text(verbatim: glyph).decorative()
          }
        }
        .opacity(phase.isHovered ? metrics.hoveredSwatchOpacity : 1)
    }
    .accessibilityLabel(option.hex)
  }

  @MainActor
  private func slider(_ name: LocalizedStringKey, _ value: Binding<Float>) -> some View {
    Slider(value: value) { Text(name).fixedSize().frame(minWidth: 56, alignment: .leading) }
  }
}

extension Color.Resolved {
  fileprivate var hex: String {
    "#"
      + ([red, green, blue] + (opacity < 1 ? [opacity] : [])).map { String(format: "%02X", Int(($0 * 255).rounded())) }
      .joined()
  }
}

extension ColorPicker {
  /// Creates a picker of a Core Graphics colour, with any view as its label.
  @_disfavoredOverload
  public init(selection: Binding<CGColor>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
    self.init(selection: selection.asColor, supportsOpacity: supportsOpacity, label: label)
  }

  /// Creates a picker of a Core Graphics colour, with a localized title.
  @_disfavoredOverload
  public init(_ titleKey: LocalizedStringKey, selection: Binding<CGColor>, supportsOpacity: Bool = true)
  where Label == Text {
    self.init(titleKey, selection: selection.asColor, supportsOpacity: supportsOpacity)
  }

  /// Creates a picker of a Core Graphics colour, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<CGColor>, supportsOpacity: Bool = true)
  where Label == Text {
    self.init(title, selection: selection.asColor, supportsOpacity: supportsOpacity)
  }
}

extension CGColor {
  fileprivate var asColor: Color {
    get { Color(cgColor: self) }
    set { self = newValue.resolve(in: EnvironmentValues()).cgColor }
  }
}
