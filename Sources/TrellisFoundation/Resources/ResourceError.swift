import Foundation

/// Why a resource cannot be used, as the end of a sentence.
package struct ResourceError: Error {
  package let reason: String

  package init(_ reason: String) {
    self.reason = reason
  }

  package init(damaged path: String, _ cause: String) {
    reason = "\(path) is damaged (\(cause.hasSuffix(".") ? cause.dropLast() : cause[...]))"
  }

  init(reading path: String, _ error: any Error) {
    func place(_ keys: [any CodingKey]) -> String {
      keys.isEmpty
        ? "the top level" : keys.map { $0.intValue.map(String.init) ?? $0.stringValue }.joined(separator: "/")
    }
    switch error as? DecodingError {
    case .dataCorrupted(let context):
      let detail: String? = (context.underlyingError as? NSError)?.userInfo[NSDebugDescriptionErrorKey] as? String
      self.init(damaged: path, detail ?? context.debugDescription)
    case .keyNotFound(let key, let context):
      self.init(damaged: path, "\(place(context.codingPath)) has no \"\(key.stringValue)\"")
    case .typeMismatch(_, let context), .valueNotFound(_, let context):
      self.init(damaged: path, "\(place(context.codingPath)) has the wrong kind of value")
    default:
      guard let detail: String = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String else {
        self.init("\(path) cannot be read (\(error.localizedDescription))")
        return
      }
      self.init(damaged: path, detail)
    }
  }

  /// Tells the developer that `subject`, which starts a sentence, has failed for this reason.
  package func report(_ subject: String, hint: String) {
    StrayDiagnostics.report(Diagnostic(summary: "\(subject): \(reason).", hint: hint))
  }
}

extension Decodable {
  package init(jsonAt path: String) throws(ResourceError) {
    do {
      let data: Data = try Data(contentsOf: URL(fileURLWithPath: path))
      do {
        self = try JSONDecoder().decode(Self.self, from: data)
      } catch DecodingError.dataCorrupted(let context) {
        // The decoder does not say what is wrong with the syntax, and this does.
        _ = try JSONSerialization.jsonObject(with: data)
        throw DecodingError.dataCorrupted(context)
      }
    } catch {
      throw ResourceError(reading: path, error)
    }
  }
}
