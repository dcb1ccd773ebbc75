import Foundation

/// A secret and its attributes. It is saved as JSON, so its names must not change.
struct KeychainItem: Codable, Sendable {
  enum Kind: String, Codable, Sendable {
    case genericPassword = "genp"
    case internetPassword = "inet"
    case key = "keys"
    case certificate = "cert"
    case identity = "idnt"

    /// The attributes in which two items of this kind must differ.
    fileprivate var identifying: [String] {
      switch self {
      case .genericPassword: ["agrp", "sync", "acct", "svce"]
      case .internetPassword: ["agrp", "sync", "acct", "srvr", "sdmn", "ptcl", "atyp", "port", "path"]
      case .key, .certificate, .identity: ["agrp", "sync", "atag", "klbl", "kcls", "type", "bsiz"]
      }
    }
  }

  let kind: Kind
  /// The persistent reference.
  let reference: Data
  var attributes: [String: AttributeValue]
  var data: Data

  /// What no other item of the app has.
  var identity: String {
    ([kind.rawValue] + kind.identifying.map { attributes[$0]?.comparable ?? "" }).joined(separator: "/")
  }

  var account: String { attributes["acct"]?.comparable ?? "" }

  var created: Date {
    if case .date(let date) = attributes["cdat"] { date } else { .distantPast }
  }
}

/// The value of one attribute.
enum AttributeValue: Codable, Sendable {
  case text(String)
  case data(Data)
  case number(Int)
  case date(Date)

  init(_ value: Any) throws(KeychainFailure) {
    if let text: String = value as? String {
      self = .text(text)
    } else if let data: Data = value as? Data {
      self = .data(data)
    } else if let date: Date = value as? Date {
      self = .date(date)
    } else if let number: NSNumber = value as? NSNumber {
      self = .number(number.intValue)
    } else {
      throw KeychainFailure(errSecParam)
    }
  }

  var object: AnyObject {
    switch self {
    case .text(let text): NSString(string: text)
    case .data(let data): NSData(data: data)
    case .number(let number): NSNumber(value: number)
    case .date(let date): NSDate(timeIntervalSinceReferenceDate: date.timeIntervalSinceReferenceDate)
    }
  }

  var bytes: Data? {
    switch self {
    case .text(let text): Data(text.utf8)
    case .data(let data): data
    case .number, .date: nil
    }
  }

  /// Text is the same as its bytes, and an empty value or a zero is the same as none. It has no slash in it.
  var comparable: String {
    switch self {
    case .text, .data: (bytes ?? Data()).map { String(format: "%02x", $0) }.joined()
    case .number(let number): number == 0 ? "" : "#\(number)"
    case .date(let date): "@\(date.timeIntervalSinceReferenceDate)"
    }
  }
}
