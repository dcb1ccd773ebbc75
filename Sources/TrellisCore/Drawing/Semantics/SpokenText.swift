import TrellisGraph

/// Gives a view a label, a value or a hint, in the locale of the view's environment.
package struct SpokenText: Equatable {
  package enum Purpose {
    case label, value, hint
  }

  let purpose: Purpose
  let text: Text?

  package init(purpose: Purpose, text: Text?) {
    self.purpose = purpose
    self.text = text
  }
}

extension SpokenText: ElementModifier {
  package static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    SpokenTextElement(element, modifier: modifier, in: context)
  }
}

private final class SpokenTextElement: WrapperElement {
  private let modifier: Attribute<SpokenText>
  /// Read only for text that is more than a string.
  private let environment: Attribute<EnvironmentValues>

  init(_ content: Element, modifier: Attribute<SpokenText>, in context: ViewContext) {
    self.modifier = modifier
    environment = context.environment.values
    super.init(content, in: context)
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let spoken: SpokenText = modifier.value
    let string: String? = spoken.text?.string(in: environment.value.formatContext)
    var properties: SemanticsProperties = SemanticsProperties(of: self)
    switch spoken.purpose {
    case .label: properties.label = string
    case .value: properties.details.value = string
    case .hint: properties.details.hint = string
    }
    return super.draw(proposal).marked(properties, size: presentedSize(for: proposal))
  }
}
