/// How one host lays out text.
@MainActor
package final class TextService {
  package internal(set) var engine: any TextEngine

  init(engine: any TextEngine) {
    self.engine = engine
  }
}

extension ViewServices {
  package var text: TextService { self[TextService.self] }
}
