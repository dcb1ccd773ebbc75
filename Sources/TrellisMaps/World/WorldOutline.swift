import Foundation

/// The outlines of the countries, at 1:110 million.
///
/// The data is Base64. Each ring is its count of points, and then each point's longitude and latitude, in fiftieths
/// of a degree from the point before. A number has seven bits to a byte, lowest first, and its lowest bit is its sign.
enum WorldOutline {
  static let rings: [Ring] = {
    var bytes: Data.Iterator = (Data(base64Encoded: encoded, options: .ignoreUnknownCharacters) ?? Data())
      .makeIterator()
    var rings: [Ring] = []
    while let count: Int = number(from: &bytes) {
      var coordinate: CLLocationCoordinate2D = CLLocationCoordinate2D()
      let points: [MKMapPoint] = (0..<count).map { _ in
        coordinate.longitude += Double(number(from: &bytes) ?? 0) / 50
        coordinate.latitude += Double(number(from: &bytes) ?? 0) / 50
        return MKMapPoint(coordinate)
      }
      rings.append(Ring(points))
    }
    return rings
  }()

  private static func number(from bytes: inout Data.Iterator) -> Int? {
    var value: Int = 0
    var shift: Int = 0
    while let byte: UInt8 = bytes.next() {
      value |= Int(byte & 0x7F) << shift
      shift += 7
      if byte < 0x80 { return (value >> 1) ^ -(value & 1) }
    }
    return nil
  }
}
