import TrellisCombine
import TrellisCore

/// A view that calls an action with each value of a publisher, as `onReceive` does.
public struct SubscriptionView<PublisherType: Publisher, Content: View> where PublisherType.Failure == Never {
  public var content: Content
  public var publisher: PublisherType
  public var action: (PublisherType.Output) -> Void

  public init(content: Content, publisher: PublisherType, action: @escaping (PublisherType.Output) -> Void) {
    self.content = content
    self.publisher = publisher
    self.action = action
  }
}

extension SubscriptionView: View, BuiltInView {
  public var body: some View { content.onReceive(publisher, perform: action) }
}
