import TrellisCore

/// The views of a window that presents a value.
public struct PresentedWindowContent<Data: Codable & Hashable, Content: View> {
  private let content: (Binding<Data?>) -> Content
  private let defaultValue: (() -> Data)?
  @Environment(\.hostLink) private var link: HostLink?

  fileprivate init(_ content: @escaping (Binding<Data?>) -> Content) {
    self.content = content
    defaultValue = nil
  }

  fileprivate init(_ content: @escaping (Binding<Data>) -> Content, defaultValue: @escaping () -> Data) {
    self.content = { content(Binding($0) ?? .constant(defaultValue())) }
    self.defaultValue = defaultValue
  }
}

extension PresentedWindowContent: View, BuiltInView {
  public var body: some View {
    PresentedValue(value: link?.window.value?.base as? Data ?? defaultValue?(), window: link?.window, content: content)
  }
}

private struct PresentedValue<Data: Hashable, Content: View>: View, BuiltInView {
  @State var value: Data?
  let window: WindowRequest?
  let content: (Binding<Data?>) -> Content

  var body: some View {
    content($value).onChange(of: value, initial: true) { window?.value = value.map { AnyHashable($0) } }
  }
}

extension WindowGroup {
  /// Creates a scene with a window for each value that is given to `openWindow`.
  public init<Data, Inner>(
    id: String? = nil, for type: Data.Type, @ViewBuilder content: @escaping (Binding<Data?>) -> Inner
  )
  where Content == PresentedWindowContent<Data, Inner> {
    self.init(nil, id: id, valueType: type, content: PresentedWindowContent(content))
  }

  /// Creates a scene with a window for each value. One that opens with none gets `defaultValue`.
  public init<Data, Inner>(
    id: String? = nil, for type: Data.Type = Data.self, @ViewBuilder content: @escaping (Binding<Data>) -> Inner,
    defaultValue: @escaping () -> Data
  )
  where Content == PresentedWindowContent<Data, Inner> {
    self.init(nil, id: id, valueType: type, content: PresentedWindowContent(content, defaultValue: defaultValue))
  }

  /// Creates a scene with a window for each value, with a localized title.
  public init<Data, Inner>(
    _ titleKey: LocalizedStringKey, id: String? = nil, for type: Data.Type,
    @ViewBuilder content: @escaping (Binding<Data?>) -> Inner
  ) where Content == PresentedWindowContent<Data, Inner> {
    self.init(Text(titleKey), id: id, valueType: type, content: PresentedWindowContent(content))
  }

  /// Creates a scene with a window for each value, with a stored string as its title.
  @_disfavoredOverload
  public init<Data, Inner>(
    _ title: some StringProtocol, id: String? = nil, for type: Data.Type,
    @ViewBuilder content: @escaping (Binding<Data?>) -> Inner
  ) where Content == PresentedWindowContent<Data, Inner> {
    self.init(Text(title), id: id, valueType: type, content: PresentedWindowContent(content))
  }

  /// Creates a scene with a window for each value, with some text as its title.
  public init<Data, Inner>(
    _ title: Text, id: String? = nil, for type: Data.Type, @ViewBuilder content: @escaping (Binding<Data?>) -> Inner
  ) where Content == PresentedWindowContent<Data, Inner> {
    self.init(title, id: id, valueType: type, content: PresentedWindowContent(content))
  }

  /// Creates a scene with a window for each value and a default, with a localized title.
  public init<Data, Inner>(
    _ titleKey: LocalizedStringKey, id: String? = nil, for type: Data.Type = Data.self,
    @ViewBuilder content: @escaping (Binding<Data>) -> Inner, defaultValue: @escaping () -> Data
  ) where Content == PresentedWindowContent<Data, Inner> {
    self.init(
      Text(titleKey), id: id, valueType: type, content: PresentedWindowContent(content, defaultValue: defaultValue))
  }

  /// Creates a scene with a window for each value and a default, with a stored string as its title.
  @_disfavoredOverload
  public init<Data, Inner>(
    _ title: some StringProtocol, id: String? = nil, for type: Data.Type = Data.self,
    @ViewBuilder content: @escaping (Binding<Data>) -> Inner, defaultValue: @escaping () -> Data
  ) where Content == PresentedWindowContent<Data, Inner> {
    self.init(
      Text(title), id: id, valueType: type, content: PresentedWindowContent(content, defaultValue: defaultValue))
  }

  /// Creates a scene with a window for each value and a default, with some text as its title.
  public init<Data, Inner>(
    _ title: Text, id: String? = nil, for type: Data.Type = Data.self,
    @ViewBuilder content: @escaping (Binding<Data>) -> Inner, defaultValue: @escaping () -> Data
  ) where Content == PresentedWindowContent<Data, Inner> {
    self.init(title, id: id, valueType: type, content: PresentedWindowContent(content, defaultValue: defaultValue))
  }
}
