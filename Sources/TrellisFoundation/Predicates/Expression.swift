import Foundation

/// Makes an expression from a closure. It is preferred to Foundation's macro in the way that `#Predicate` is.
@freestanding(expression)
public macro Expression<each Input: SendableMetatype, Output>(_ body: (repeat each Input) -> Output) -> Expression<
  repeat each Input, Output
> =
  #externalMacro(module: "TrellisMacros", type: "PredicateMacro")

// swift-format-ignore: AvoidRetroactiveConformances
/// A predicate can capture only what is codable, which an `Expression` is only on Apple's platforms.
extension Expression: @retroactive Codable {
  public init(from decoder: any Decoder) throws {
    let reason: String = "An expression cannot be decoded on Linux."
    throw DecodingError.dataCorrupted(DecodingError.Context(codingPath: decoder.codingPath, debugDescription: reason))
  }

  public func encode(to encoder: any Encoder) throws {
    let reason: String = "An expression cannot be encoded on Linux."
    throw EncodingError.invalidValue(
      self, EncodingError.Context(codingPath: encoder.codingPath, debugDescription: reason))
  }
}
