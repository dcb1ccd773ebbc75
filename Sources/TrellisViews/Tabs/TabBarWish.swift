import TrellisCore

/// What a view in a tab asks of the tab bar.
struct TabBarWish {
  var isHidden: Bool = false
  var look: BarLook = BarLook()
  var scheme: ColorScheme? = nil
}

extension TabBarWish {
  init(merging posts: [Post<TabBarWish>]) {
    self.init()
    for wish: TabBarWish in posts.map(\.value) {
      (isHidden, scheme) = (isHidden || wish.isHidden, wish.scheme ?? scheme)
      look.merge(wish.look)
    }
  }
}

extension EnvironmentValues {
  private enum TabBarWishesKey: EnvironmentKey {
    static var defaultValue: Binding<[Post<TabBarWish>]>? { nil }
  }

  var tabBarWishes: Binding<[Post<TabBarWish>]>? {
    get { self[TabBarWishesKey.self] }
    set { self[TabBarWishesKey.self] = newValue }
  }
}

struct TabBarWishing {
  let wish: TabBarWish?
  @Environment(\.tabBarWishes) var board: Binding<[Post<TabBarWish>]>?
}

extension TabBarWishing: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { content.posting(wish, to: board, while: .shown) }
}
