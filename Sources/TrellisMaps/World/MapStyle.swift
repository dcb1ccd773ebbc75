import SwiftUI

/// The kinds of place that a map names. It names none.
public struct PointOfInterestCategories: ExpressibleByArrayLiteral, Sendable {
  public static let all: Self = []
  public static let excludingAll: Self = []

  public init(arrayLiteral elements: MKPointOfInterestCategory...) {}

  public static func including(_ categories: [MKPointOfInterestCategory]) -> Self { [] }
  public static func including(_ categories: MKPointOfInterestCategory...) -> Self { [] }
  public static func excluding(_ categories: [MKPointOfInterestCategory]) -> Self { [] }
  public static func excluding(_ categories: MKPointOfInterestCategory...) -> Self { [] }
}

/// The look of a map, which here is the colours of the plain world.
public struct MapStyle: Sendable {
  /// Whether hills stand up. Here they never do.
  public enum Elevation: Sendable {
    case automatic, flat, realistic
  }

  /// How strong the standard colours are.
  public enum StandardEmphasis: Sendable {
    case automatic, muted
  }

  struct Colors {
    let sea: Color
    let land: Color
    let line: Color

    init(sea: Int, land: Int, line: Int) {
      func color(_ hex: Int) -> Color {
        Color(red: Double(hex >> 16) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255)
      }
      (self.sea, self.land, self.line) = (color(sea), color(land), color(line))
    }
  }

  var isImagery: Bool = false
  private var isMuted: Bool = false

  public static var standard: Self { standard() }
  public static var imagery: Self { imagery() }
  public static var hybrid: Self { hybrid() }

  public static func standard(
    elevation: Elevation = .automatic, emphasis: StandardEmphasis = .automatic,
    pointsOfInterest: PointOfInterestCategories = .all, showsTraffic: Bool = false
  ) -> Self { Self(isMuted: emphasis == .muted) }

  public static func imagery(elevation: Elevation = .automatic) -> Self { Self(isImagery: true) }

  public static func hybrid(
    elevation: Elevation = .automatic, pointsOfInterest: PointOfInterestCategories = .all, showsTraffic: Bool = false
  ) -> Self { imagery() }

  func colors(in scheme: ColorScheme) -> Colors {
    if isImagery { return Colors(sea: 0x10294A, land: 0x3F5A35, line: 0x93A383) }
    if scheme == .dark { return Colors(sea: isMuted ? 0x1F252D : 0x1A2C4A, land: 0x343B3D, line: 0x6A7478) }
    return Colors(sea: isMuted ? 0xCDD8DE : 0xA9D6EE, land: isMuted ? 0xF3F3F0 : 0xF0F0E0, line: 0xA3A79B)
  }
}

extension EnvironmentValues {
  @Entry var mapStyle: MapStyle = .standard
}

extension View {
  nonisolated public func mapStyle(_ style: MapStyle) -> some View { environment(\.mapStyle, style) }
}
