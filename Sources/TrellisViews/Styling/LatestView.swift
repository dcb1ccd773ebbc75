import TrellisCore

/// Content that a control keeps for later, such as a menu's items. Only where this is shown does new content run a body.
struct LatestView<Content: View> {
  let latest: Latest<Content>
}

extension LatestView: View, BuiltInView {
  var body: some View { latest.current }
}
