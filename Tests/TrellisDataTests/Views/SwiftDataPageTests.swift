import SwiftData
import SwiftUI
import Testing
import TrellisTesting

/// The code in docs/swiftdata.md.
@MainActor @Suite struct SwiftDataPageTests {
  @Model
  final class Recipe {
    @Attribute(.unique) var name: String
    var minutes: Int
    @Relationship(deleteRule: .cascade, inverse: \Step.recipe) var steps: [Step] = []

    init(name: String, minutes: Int) {
      self.name = name
      self.minutes = minutes
    }
  }

  @Model
  final class Step {
    var text: String
    var recipe: Recipe?

    init(text: String) {
      self.text = text
    }
  }

  struct QuickRecipes: View {
    @Query(filter: #Predicate<Recipe> { $0.minutes <= 20 }, sort: \Recipe.name) private var recipes: [Recipe]
    @Environment(\.modelContext) private var context: ModelContext

    var body: some View {
      List(recipes) { Text($0.name) }
      Button("Add toast") { context.insert(Recipe(name: "Toast", minutes: 3)) }
    }
  }

  @Test func addingARecipeIsExplained() throws {
    let host = TestHost(QuickRecipes().modelContainer(for: Recipe.self, inMemory: true))
    try host.tap("Add toast")
    let explanation: String = host.why("QuickRecipes").description
    #expect(host.texts == ["Toast", "Add toast"])
    #expect(explanation.contains("QuickRecipes.recipes (an insert of Recipe)"))
  }
}
