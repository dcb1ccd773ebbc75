import Foundation
import TrellisCore

// What Cairo does not do to pixels. Every index stays below the width times the height, which `withPixels` gives.
// The loops use `while` and bare pointers, since in a debug build anything else is many times slower.

extension ImageSurface {
  /// Copies rows of red, green, blue and alpha bytes, not premultiplied, which must be as many and as long as its own.
  func load(rgba bytes: UnsafeRawPointer, rowStride: Int) {
    withRows { pixels, width, height in
      for y: Int in 0..<height {
        let source: UnsafePointer<UInt32> = (bytes + y * rowStride).assumingMemoryBound(to: UInt32.self)
        let target: Out<UInt32> = pixels + y * width
        var x: Int = 0
        while x < width {
          let rgba: UInt32 = source[x].bigEndian
          let alpha: UInt32 = rgba & 255
          target[x] = alpha &<< 24 | (alpha == 255 ? rgba &>> 8 : mix(0, rgba &>> 8, by: alpha))
          x &+= 1
        }
      }
    }
  }

  /// A copy that is a quarter as wide, with each pixel the mean of four. Cairo's own filter is thirty times slower.
  func quartered() throws(PictureError) -> ImageSurface {
    let narrow: ImageSurface = try ImageSurface(width: width / 4, height: height)
    withRows { pixels, stride, _ in
      narrow.withRows { results, width, height in
        for y: Int in 0..<height {
          var (source, x): (Out<UInt32>, Int) = (pixels + y * stride, 0)
          while x < width {
            // Two channels at a time, each with room for its sum.
            let (a, b, c, d, mask): (UInt32, UInt32, UInt32, UInt32, UInt32) = (
              source[0], source[1], source[2], source[3], 0xFF_00FF
            )
            let low: UInt32 = (a & mask) &+ (b & mask) &+ (c & mask) &+ (d & mask) &+ 0x2_0002
            let high: UInt32 = (a &>> 8 & mask) &+ (b &>> 8 & mask) &+ (c &>> 8 & mask) &+ (d &>> 8 & mask) &+ 0x2_0002
            results[y &* width &+ x] = low &>> 2 & mask | (high &>> 2 & mask) &<< 8
            (source, x) = (source + 4, x &+ 1)
          }
        }
      }
    }
    return narrow
  }

  /// Three box blurs each way, which together are close to a Gaussian and reach no further than three deviations.
  ///
  /// - Parameter repeatsEdges: Whether what lies outside is taken to be like the edge, and not clear.
  func blur(deviation: CGFloat, repeatsEdges: Bool) {
    var remaining: CGFloat = deviation * deviation
    let radii: [Int] = [3, 2, 1].map { (passes: CGFloat) in
      // A box that reaches r pixels each way has a variance of r(r + 1) / 3.
      let radius: CGFloat = min(30, ((max(0, 3 * remaining / passes) + 0.25).squareRoot() - 0.5).rounded())
      remaining -= radius * (radius + 1) / 3
      return Int(radius)
    }
    withRows { pixels, width, height in
      let line: Out<UInt64> = .allocate(capacity: max(width, height) + 64)
      defer { line.deallocate() }
      for radius: Int in radii where radius > 0 {
        for y: Int in 0..<height { boxBlur(pixels + y * width, step: 1, count: width, radius, repeatsEdges, line) }
        for x: Int in 0..<width { boxBlur(pixels + x, step: width, count: height, radius, repeatsEdges, line) }
      }
    }
  }

  func apply(_ matrix: ColorMatrix) {
    withRows { pixels, width, height in
      var (index, last, result): (Int, UInt32, UInt32) = (0, 0, 0)
      while index < width * height {
        if pixels[index] != last {
          last = pixels[index]
          result = matrix.apply(to: ResolvedColor(pixel: last)).pixel
        }
        pixels[index] = result
        index &+= 1
      }
    }
  }

  /// Fills each pixel from the place in `source` to which `transform` takes its middle.
  ///
  /// - Parameters:
  ///   - origin: Where this surface's corner is, for the transform.
  ///   - sourceOrigin: Likewise for the source.
  func warp(from source: ImageSurface, by m: ProjectionTransform, origin: CGPoint, sourceOrigin: CGPoint) {
    source.withRows { from, across, down in
      func texel(_ x: Int, _ y: Int) -> UInt32 {
        x >= 0 && y >= 0 && x < across && y < down ? from[y &* across &+ x] : 0
      }
      withRows { pixels, width, height in
        var index: Int = 0
        while index < width * height {
          defer { index &+= 1 }
          let point: CGPoint = CGPoint(
            x: origin.x + Double(index % width) + 0.5, y: origin.y + Double(index / width) + 0.5)
          guard let place: CGPoint = m.project(point), abs(place.x) + abs(place.y) < 1e6 else { continue }
          let u: Int = Int(floor(Double(place.x) * 256)) - 128 - Int(sourceOrigin.x) * 256
          let v: Int = Int(floor(Double(place.y) * 256)) - 128 - Int(sourceOrigin.y) * 256
          let (x, y, right): (Int, Int, UInt32) = (u &>> 8, v &>> 8, UInt32(u & 255))
          pixels[index] = mix(
            mix(texel(x, y), texel(x + 1, y), by: right), mix(texel(x, y + 1), texel(x + 1, y + 1), by: right),
            by: UInt32(v & 255))
        }
      }
    }
  }

  private func withRows(_ body: (Out<UInt32>, _ width: Int, _ height: Int) -> Void) {
    withPixels { pixels in
      if let start: Out<UInt32> = pixels.baseAddress, !pixels.isEmpty { body(start, width, height) }
    }
  }
}

/// Moves each channel `share` 255ths of the way, two channels at a time.
private func mix(_ first: UInt32, _ second: UInt32, by share: UInt32) -> UInt32 {
  func pair(_ a: UInt32, _ b: UInt32) -> UInt32 {
    let sum: UInt32 = (a & 0xFF_00FF) &* (255 &- share) &+ (b & 0xFF_00FF) &* share &+ 0x80_0080
    return (sum &+ (sum &>> 8) & 0xFF_00FF) &>> 8 & 0xFF_00FF
  }
  return pair(first, second) | pair(first &>> 8, second &>> 8) &<< 8
}

/// Averages along one row or column. The four channels are summed side by side, 16 bits each, in `line`.
private func boxBlur(
  _ pixels: Out<UInt32>, step: Int, count: Int, _ radius: Int, _ repeatsEdges: Bool, _ line: Out<UInt64>
) {
  let side: Int = 2 * radius + 1
  var index: Int = 0
  while index < count &+ side {
    let place: Int = index &- radius
    let isInside: Bool = place >= 0 && place < count
    let pixel: UInt32 = isInside ? pixels[place &* step] : repeatsEdges ? pixels[place < 0 ? 0 : (count - 1) * step] : 0
    line[index] = UInt64(pixel & 0xFF_00FF) | UInt64(pixel & 0xFF00_FF00) &<< 24
    index &+= 1
  }
  var sum: UInt64 = 0
  for first: Int in 0..<side { sum &+= line[first] }
  let factor: UInt64 = UInt64((65536 + radius) / side)
  index = 0
  while index < count {
    let blueGreen: UInt64 = ((sum & 0xFFFF_0000_FFFF) &* factor &+ 0x8000_0000_8000) &>> 16 & 0xFF_0000_00FF
    let redAlpha: UInt64 = ((sum &>> 16 & 0xFFFF_0000_FFFF) &* factor &+ 0x8000_0000_8000) & 0xFF_0000_00FF_0000
    let lanes: UInt64 = blueGreen | redAlpha
    pixels[index &* step] = UInt32(truncatingIfNeeded: lanes | lanes &>> 24)
    sum = sum &+ line[index &+ side] &- line[index]
    index &+= 1
  }
}

extension ResolvedColor {
  init(pixel: UInt32) {
    let alpha: Float = Float(pixel &>> 24)
    func channel(_ shift: UInt32) -> Float { alpha > 0 ? Float(pixel &>> shift & 255) / alpha : 0 }
    self.init(red: channel(16), green: channel(8), blue: channel(0), opacity: alpha / 255)
  }

  var pixel: UInt32 {
    func byte(_ value: Float) -> UInt32 { UInt32(value * opacity * 255 + 0.5) }
    return byte(1) &<< 24 | byte(red) &<< 16 | byte(green) &<< 8 | byte(blue)
  }
}
