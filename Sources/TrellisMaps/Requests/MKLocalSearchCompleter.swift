import Foundation

/// A guess at the rest of what the user is typing.
open class MKLocalSearchCompletion: NSObject {
  open var title: String { "" }
  open var subtitle: String { "" }
}

/// What a completer reports to. Both methods are optional.
@preconcurrency
public protocol MKLocalSearchCompleterDelegate: AnyObject {
  func completerDidUpdateResults(_ completer: MKLocalSearchCompleter)
  func completer(_ completer: MKLocalSearchCompleter, didFailWithError error: any Error)
}

extension MKLocalSearchCompleterDelegate {
  public func completerDidUpdateResults(_ completer: MKLocalSearchCompleter) {}
  public func completer(_ completer: MKLocalSearchCompleter, didFailWithError error: any Error) {}
}

/// Completes the names of places, and fails as it does offline.
open class MKLocalSearchCompleter: NSObject {
  /// What to complete.
  public struct ResultType: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let address: Self = Self(rawValue: 1)
    public static let pointOfInterest: Self = Self(rawValue: 2)
    public static let query: Self = Self(rawValue: 4)
    public static let physicalFeature: Self = Self(rawValue: 8)
  }

  public weak var delegate: (any MKLocalSearchCompleterDelegate)? = nil
  public var region: MKCoordinateRegion = MKCoordinateRegion(.world)
  public var resultTypes: ResultType = [.address, .pointOfInterest, .query]
  public var pointOfInterestFilter: MKPointOfInterestFilter? = nil
  public var results: [MKLocalSearchCompletion] { [] }
  public var isSearching: Bool { false }

  public var queryFragment: String = "" {
    didSet {
      guard !queryFragment.isEmpty else { return }
      answerLater { [weak self] in
        if let self { delegate?.completer(self, didFailWithError: MKError.offline) }
      }
    }
  }

  /// A search has failed by the time that it could be cancelled.
  public func cancel() {}
}
