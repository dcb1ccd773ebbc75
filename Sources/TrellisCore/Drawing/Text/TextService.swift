/// How one host lays out text.
@MainActor
package final class TextService {
  package internal(set) var engine: any TextEngine
  /// Set while layout is being reported, when a text must not swap its proposal for a simpler one.
  var keepsProposals: Bool = false

  init(engine: any TextEngine) {
    self.engine = engine
  }
}

extension ViewServices {
  package var text: TextService { self[TextService.self] }
}
