import SwiftUI

/// A tip in the style that the environment has. It counts the tip's showings.
struct TipContent: View {
  let tip: any Tip
  let action: @MainActor (Tips.Action) -> Void
  @Environment(\.tipViewStyle) private var style: any TipViewStyle

  var body: some View {
    let id: String = tip.id
    VStack { AnyView(style.makeBody(configuration: TipViewStyleConfiguration(tip: tip, actions: actions))) }
      .onAppear { TipStore.current.change { $0.noteAppearance(of: id) } }
      .onDisappear { TipStore.current.change { $0.noteDisappearance(of: id) } }
      .id(id)
  }

  /// Each also tells the view's own handler.
  private var actions: [Tips.Action] {
    tip.actions.enumerated().map { [action] index, original in
      var numbered: Tips.Action = original
      numbered.index = index
      var joined: Tips.Action = Tips.Action(
        id: numbered.id,
        perform: { [numbered] in
          numbered.handler()
          action(numbered)
        }, numbered.label)
      joined.index = index
      return joined
    }
  }
}
