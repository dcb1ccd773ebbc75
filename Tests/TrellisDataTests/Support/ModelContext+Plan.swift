@testable import TrellisData

extension ModelContext {
  /// What SQL would be asked to do for a fetch.
  func plan<Model: PersistentModel>(for descriptor: FetchDescriptor<Model>) throws -> FetchPlan {
    try Fetch(descriptor, in: session).withPlan { $0 }
  }
}
