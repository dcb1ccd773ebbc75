import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct ColorTests {
  /// Each fill's components, from 0 to 255.
  private func fills(@ViewBuilder _ content: () -> some View) -> [[Int]] {
    show(content).items.compactMap { item in
      guard case .fill(let color) = item.content else { return nil }
      return [color.red, color.green, color.blue, color.opacity].map { Int(($0 * 255).rounded()) }
    }
  }

  @Test func componentsAreConvertedToSRGB() {
    let found: [[Int]] = fills {
      Color(red: 2, green: 0.2, blue: .nan).opacity(0.4)
      Color(hue: 1 / 3, saturation: 0.5, brightness: 0.8)
      Color(.sRGBLinear, white: 0.5)
      Color(.displayP3, red: 0.8, green: 0.4, blue: 0.2)
    }
    #expect(found == [[255, 51, 0, 102], [102, 204, 102, 255], [188, 188, 188, 255], [219, 94, 31, 255]])
  }

  @Test func shapesTakeTheForegroundOrTheirOwnStyle() {
    struct ByDirection: ShapeStyle {
      func resolve(in environment: EnvironmentValues) -> Color {
        environment.layoutDirection == .leftToRight ? .white : .black
      }
    }
    let found: [[Int]] = fills {
      Group {
        Rectangle()
        Rectangle().fill(.secondary)
        Rectangle().fill(ByDirection())
        Rectangle().foregroundStyle(ByDirection()).environment(\.layoutDirection, .rightToLeft)
      }
      .foregroundStyle(.blue)
    }
    #expect(found == [[0, 122, 255, 255], [0, 122, 255, 153], [255, 255, 255, 255], [0, 0, 0, 255]])
  }
}
