import Foundation

extension CKDatabase {
  public typealias Handler<Value> = @Sendable (Value?, (any Error)?) -> Void

  @preconcurrency
  public func save(_ record: CKRecord, completionHandler: @escaping Handler<CKRecord>) { refuse(completionHandler) }

  @preconcurrency
  public func save(_ zone: CKRecordZone, completionHandler: @escaping Handler<CKRecordZone>) {
    refuse(completionHandler)
  }

  @preconcurrency
  public func fetchAllRecordZones(completionHandler: @escaping Handler<[CKRecordZone]>) { refuse(completionHandler) }

  @preconcurrency
  public func fetchAllSubscriptions(completionHandler: @escaping Handler<[CKSubscription]>) {
    refuse(completionHandler)
  }

  @preconcurrency
  public func save(_ subscription: CKSubscription, completionHandler: @escaping Handler<CKSubscription>) {
    refuse(completionHandler)
  }

  @preconcurrency
  public func fetch(withRecordID recordID: CKRecord.ID, completionHandler: @escaping Handler<CKRecord>) {
    refuse(completionHandler)
  }

  @preconcurrency
  public func fetch(withRecordZoneID zoneID: CKRecordZone.ID, completionHandler: @escaping Handler<CKRecordZone>) {
    refuse(completionHandler)
  }

  @preconcurrency
  public func delete(withRecordID recordID: CKRecord.ID, completionHandler: @escaping Handler<CKRecord.ID>) {
    refuse(completionHandler)
  }

  @preconcurrency
  public func delete(withRecordZoneID zoneID: CKRecordZone.ID, completionHandler: @escaping Handler<CKRecordZone.ID>) {
    refuse(completionHandler)
  }

  @preconcurrency
  public func delete(withSubscriptionID subscriptionID: CKSubscription.ID, completionHandler: @escaping Handler<String>)
  { refuse(completionHandler) }

  @preconcurrency
  public func perform(
    _ query: CKQuery, inZoneWith zoneID: CKRecordZone.ID?, completionHandler: @escaping Handler<[CKRecord]>
  ) { refuse(completionHandler) }

  @preconcurrency
  public func fetch(
    withQuery query: CKQuery, inZoneWith zoneID: CKRecordZone.ID? = nil, desiredKeys: [CKRecord.FieldKey]? = nil,
    resultsLimit: Int = CKQueryOperation.maximumResults,
    completionHandler: @escaping @Sendable (Result<Matches, any Error>) -> Void
  ) { refuse(result: completionHandler) }
}
