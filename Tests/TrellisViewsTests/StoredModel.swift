import SwiftUI

/// The three usual ways in which an app keeps its model.
enum ModelStorage: CaseIterable {
  case state, observable, published
}

/// Keeps a value in one of those ways, and shows content for a binding to it.
struct StoredModel<Value, Content: View>: View {
  @Observable
  final class ObservableModel {
    var value: Value

    init(_ value: Value) {
      self.value = value
    }
  }

  final class PublishedModel: ObservableObject {
    @Published var value: Value

    init(_ value: Value) {
      self.value = value
    }
  }

  private let storage: ModelStorage
  private let content: (Binding<Value>) -> Content
  @State private var value: Value
  @State private var observable: ObservableModel
  @StateObject private var published: PublishedModel

  init(_ storage: ModelStorage, _ value: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
    self.storage = storage
    self.content = content
    _value = State(initialValue: value)
    _observable = State(initialValue: ObservableModel(value))
    _published = StateObject(wrappedValue: PublishedModel(value))
  }

  var body: some View {
    content(storage == .state ? $value : storage == .observable ? $observable.value : $published.value)
  }
}
