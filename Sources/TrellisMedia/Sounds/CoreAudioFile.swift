import Foundation

/// A CAF file, as many iPhone apps have for their sounds. GStreamer cannot read one, but it reads the same samples
/// under the header of an AIFF-C file. Numbers in both headers have their most significant byte first.
struct CoreAudioFile {
  /// The formats that both kinds of file have, and in which all packets are of one size.
  private static let formats: Set<Data> = Set(["lpcm", "ima4", "ulaw", "alaw"].map { Data($0.utf8) })

  private let description: Data
  private let samples: Data

  /// `nil` for any other file.
  init?(contentsOf url: URL) {
    guard url.isFileURL, let file = try? Data(contentsOf: url, options: .alwaysMapped), file.starts(with: "caff".utf8)
    else { return nil }
    var chunks: [Data: Data] = [:]
    var rest: Data = file.dropFirst(8)
    while rest.count >= 12 {
      // The last chunk may give its size as -1, for all that is left.
      let body: Data = rest.dropFirst(12).prefix(Int(clamping: rest.number(at: 4, count: 8)))
      chunks[rest.prefix(4)] = body
      rest = rest.dropFirst(12 + body.count)
    }
    guard let description: Data = chunks[Data("desc".utf8)], let data: Data = chunks[Data("data".utf8)] else {
      return nil
    }
    self.description = description
    samples = data.dropFirst(4)
  }

  func aiff() throws(AVError) -> Data {
    let rate: Double = Double(bitPattern: description.number(at: 0, count: 8))
    let format: Data = description.dropFirst(8).prefix(4)
    let flags: UInt64 = description.number(at: 12, count: 4)
    let packetSize: Int = Int(description.number(at: 16, count: 4))
    let channels: Int = Int(description.number(at: 24, count: 4))
    guard Self.formats.contains(format), rate >= 1, rate < 1e7, channels > 0, packetSize >= channels else {
      throw AVError(.decoderNotFound, "A CAF file can be played only if it holds PCM, IMA4, A-law or µ-law.")
    }
    let isPCM: Bool = format.elementsEqual("lpcm".utf8)
    let frames: Int = samples.count / packetSize
    let samples: Data = isPCM ? sixteenBitSamples(from: packetSize / channels, flags: flags) : samples
    let type: Data = isPCM ? Data("NONE".utf8) : format
    // The rate is a floating-point number of 80 bits, whose leading one is written out.
    let fields: [Data] = [
      Data(channels, count: 2), Data(frames, count: 4), Data(16, count: 2),
      Data(rate.exponent + 16383, count: 2), Data(1 << 63 | rate.significandBitPattern << 11, count: 8), type,
      Data(count: 2),
    ]
    let chunks: [Data] = [
      Self.chunk("FVER", Data(0xA280_5140, count: 4)), Self.chunk("COMM", Data(fields.joined())),
      Self.chunk("SSND", Data(count: 8) + samples),
    ]
    return Self.chunk("FORM", chunks.reduce(Data("AIFC".utf8), +))
  }

  /// GStreamer reads no wider ones from an AIFF-C file.
  private func sixteenBitSamples(from size: Int, flags: UInt64) -> Data {
    let (isFloat, isReversed): (Bool, Bool) = (flags & 1 != 0, flags & 2 != 0)
    let bytes: [UInt8] = Array(samples)
    var result: [Int16] = []
    for end: Int in stride(from: size, through: bytes.count, by: size) {
      var bits: UInt64 = 0
      for index: Int in 0..<size { bits = bits << 8 | UInt64(bytes[isReversed ? end - 1 - index : end - size + index]) }
      var sample: Int16 = Int16(truncatingIfNeeded: bits >> (8 * size - 16))
      if isFloat {
        let value: Double =
          size == 8 ? Double(bitPattern: bits) : Double(Float(bitPattern: UInt32(truncatingIfNeeded: bits)))
        sample = Int16((value > -1 ? min(value, 1) : -1) * 32767)
      }
      result.append(sample.bigEndian)
    }
    return result.withUnsafeBytes { Data($0) }
  }

  private static func chunk(_ name: String, _ body: Data) -> Data {
    Data(name.utf8) + Data(body.count, count: 4) + body + Data(count: body.count % 2)
  }
}

extension Data {
  fileprivate init(_ number: some BinaryInteger, count: Int) {
    self.init((0..<count).reversed().map { UInt8(truncatingIfNeeded: number >> (8 * $0)) })
  }

  fileprivate func number(at offset: Int, count: Int) -> UInt64 {
    dropFirst(offset).prefix(count).reduce(0) { $0 << 8 | UInt64($1) }
  }
}
