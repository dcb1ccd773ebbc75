import TrellisCore

/// A value as another one that is transferable.
public struct ProxyRepresentation<Item, Proxy: Transferable>: TransferRepresentation {
  public let _forms: [_TransferForm<Item>]

  private init(encode: Conversion<Item, Proxy>?, decode: Conversion<Proxy, Item>?) {
    _forms = Proxy.transferForms.map { form in
      _TransferForm(
        type: form.type, encode: form.encode.flatMap { encode?.then($0) },
        decode: decode.flatMap { form.decode?.then($0) },
        isPrivate: form.isPrivate)
    }
  }

  /// Creates a form that is both exported and imported.
  public init(exporting: @escaping (Item) throws -> Proxy, importing: @escaping (Proxy) throws -> Item) {
    self.init(encode: .immediate(exporting), decode: .immediate(importing))
  }

  /// Creates a form that is only exported.
  public init(exporting: @escaping (Item) throws -> Proxy) {
    self.init(encode: .immediate(exporting), decode: nil)
  }

  /// Creates a form that is only imported.
  @_disfavoredOverload
  public init(importing: @escaping (Proxy) throws -> Item) {
    self.init(encode: nil, decode: .immediate(importing))
  }

  /// Creates a form that is both exported and imported, which may wait.
  public init(
    exporting: @escaping @Sendable (Item) async throws -> Proxy,
    importing: @escaping @Sendable (Proxy) async throws -> Item
  ) {
    self.init(encode: .waiting(exporting), decode: .waiting(importing))
  }

  /// Creates a form that is only exported, which may wait.
  public init(exporting: @escaping @Sendable (Item) async throws -> Proxy) {
    self.init(encode: .waiting(exporting), decode: nil)
  }

  /// Creates a form that is only imported, which may wait.
  @_disfavoredOverload
  public init(importing: @escaping @Sendable (Proxy) async throws -> Item) {
    self.init(encode: nil, decode: .waiting(importing))
  }
}
