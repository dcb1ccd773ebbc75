import Foundation

/// A width and a height on the projection.
public struct MKMapSize: Sendable {
  public static let world: MKMapSize = MKMapSize(width: MKMapPoint.worldSide, height: MKMapPoint.worldSide)

  public var width: Double
  public var height: Double

  public init(width: Double = 0, height: Double = 0) {
    self.width = width
    self.height = height
  }
}

/// A rectangle on the projection.
public struct MKMapRect: Sendable {
  public static let world: MKMapRect = MKMapRect(origin: MKMapPoint(), size: .world)
  public static let null: MKMapRect = MKMapRect(x: .infinity, y: .infinity, width: 0, height: 0)

  public var origin: MKMapPoint
  public var size: MKMapSize

  public init(origin: MKMapPoint = MKMapPoint(), size: MKMapSize = MKMapSize()) {
    self.origin = origin
    self.size = size
  }

  public init(x: Double, y: Double, width: Double, height: Double) {
    self.init(origin: MKMapPoint(x: x, y: y), size: MKMapSize(width: width, height: height))
  }

  init(_ rect: CGRect) { self.init(x: rect.origin.x, y: rect.origin.y, width: rect.width, height: rect.height) }

  init(around points: [MKMapPoint]) { self = points.reduce(.null) { $0.union(MKMapRect(origin: $1)) } }

  init(center: MKMapPoint, width: Double, height: Double) {
    self.init(x: center.x - width / 2, y: center.y - height / 2, width: width, height: height)
  }

  public var width: Double { size.width }
  public var height: Double { size.height }
  public var minX: Double { origin.x }
  public var minY: Double { origin.y }
  public var midX: Double { minX + width / 2 }
  public var midY: Double { minY + height / 2 }
  public var maxX: Double { minX + width }
  public var maxY: Double { minY + height }
  public var isNull: Bool { minX.isInfinite || minY.isInfinite }
  public var isEmpty: Bool { isNull || width == 0 || height == 0 }

  var center: MKMapPoint { MKMapPoint(x: midX, y: midY) }
  var plain: CGRect { isNull ? .null : CGRect(x: minX, y: minY, width: width, height: height) }

  public func union(_ other: MKMapRect) -> MKMapRect { MKMapRect(plain.union(other.plain)) }
  public func intersection(_ other: MKMapRect) -> MKMapRect { MKMapRect(plain.intersection(other.plain)) }
  public func intersects(_ other: MKMapRect) -> Bool { plain.intersects(other.plain) }
  public func contains(_ point: MKMapPoint) -> Bool { plain.contains(CGPoint(x: point.x, y: point.y)) }
  public func contains(_ other: MKMapRect) -> Bool { plain.contains(other.plain) }
  public func insetBy(dx: Double, dy: Double) -> MKMapRect { MKMapRect(plain.insetBy(dx: dx, dy: dy)) }
  public func offsetBy(dx: Double, dy: Double) -> MKMapRect { MKMapRect(plain.offsetBy(dx: dx, dy: dy)) }
}
