import Testing

@testable import TrellisCLI

struct RootViewTests {
  @Test func itComesWithTheVariablesThatItNeeds() throws {
    let file: SourceFile = try .holding(
      #"""
      class Start: UIWindowSceneDelegate {
        let store: Store = .init(name: "self.a)")
        func start() {
          /* UIHostingController(rootView: Old()) */
          let title = "unused"
          self.count = 1 + self.store.count
          let view = Home(title: "\(count) title").store(self.store)
          show(UIHostingController(rootView: view.tag(Kind.title)), animated: true)
        }
      }
      """#)
    let root: RootView = try #require(RootView(in: file))
    #expect(root.expression == "view.tag(Kind.title)")
    #expect(
      root.declarations == [
        #"let store: Store = .init(name: "self.a)")"#, "let count = 1 + store.count",
        #"let view = Home(title: "\(count) title").store(store)"#,
      ])
  }

  @Test func oneInABranchThatIsSkippedIsNone() throws {
    #expect(try RootView(in: .holding("#if os(iOS)\nlet a = UIHostingController(rootView: A())\n#endif")) == nil)
  }
}
