import SwiftUI

extension ForEach: MapContent where Content: MapContent {
  public var body: Never { return noBody(Self.self) }

  public var _features: [_MapFeature] {
    data.flatMap { element in
      let id: ID = element[keyPath: id]
      return content(element).changed { $0.tags.append(id) }.features(under: id)
    }
  }
}

extension ForEach where Content: MapContent {
  @_disfavoredOverload
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, @MapContentBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(elements: data, id: id, content: content)
  }

  @_disfavoredOverload
  public init(_ data: Data, @MapContentBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(elements: data, id: \.id, content: content)
  }

  @_disfavoredOverload
  public init(_ data: Range<Int>, @MapContentBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(elements: data, id: \.self, content: content)
  }
}
