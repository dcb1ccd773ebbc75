import Foundation
import Testing
import TrellisFoundation

private enum Status: Codable {
  case open, done
}

private struct Author: Codable, Equatable {
  var name: String
  var age: Int?
}

private struct Book {
  static let longest: Int = 500

  var title: String
  var pages: Int
  var price: Double = 10
  var isRead: Bool = false
  var status: Status = .open
  var author: Author? = nil
  var tags: [String] = []
  var editors: [Author] = []
  var stock: [String: Int] = [:]
  var extra: any Sendable = 0
}

@Suite struct PredicateTests {
  private let limit: Int = 200
  private let books: [Book] = [
    Book(
      title: "Émile", pages: 500, isRead: true, status: .done, author: Author(name: "Rousseau", age: 50),
      tags: ["old", "école"], stock: ["Paris": 2], extra: "text"),
    Book(title: "Dune", pages: 412, price: 7.5, author: Author(name: "Herbert"), editors: [Author(name: "Al", age: 3)]),
    Book(title: "beowulf", pages: 100, tags: ["old"]),
  ]

  /// The first letters of the titles that pass.
  private func found(_ predicate: Predicate<Book>) throws -> String {
    try String(books.filter(predicate).compactMap(\.title.first))
  }

  @Test func searchesText() throws {
    let query: String = "EMI"
    let same: ComparisonResult = .orderedSame
    #expect(try found(#Predicate { $0.title.localizedStandardContains(query) }) == "É")
    #expect(try found(#Predicate { query.isEmpty || $0.title.localizedStandardContains("u") }) == "Db")
    #expect(try found(#Predicate { $0.author?.name.localizedStandardContains("her") == true }) == "D")
    #expect(try found(#Predicate { $0.tags.contains { $0.localizedStandardContains("ECO") } }) == "É")
    #expect(try found(#Predicate { $0.title.caseInsensitiveCompare("DUNE") == same }) == "D")
    #expect(try found(#Predicate { $0.title.localizedCompare("f") == .orderedAscending }) == "ÉDb")
    #expect(try found(#Predicate { $0.title.contains("un") || $0.title.starts(with: "b") }) == "Db")
  }

  @Test func searchingAgreesWithFoundation() {
    let texts: [String] = [
      "", "a", "A", "@", "`", "[", "{", "ab", "aAb", "Café", "cafe\u{301}", "FE", "é", "ß", "ss", "a\0b",
    ]
    for text: String in texts {
      #expect(texts.map { TextSearch.standardContains(text, $0) } == texts.map(text.localizedStandardContains))
    }
    #expect(TextSearch.standardContains("Café", "CAFE"))
    #expect(!TextSearch.standardContains("Café", ""))
  }

  @Test func hasOperators() throws {
    #expect(try found(#Predicate { ($0.pages + 12) * 2 - 24 == 200 }) == "b")
    #expect(try found(#Predicate { $0.pages / 100 % 2 != 1 && $0.price / 2 < 4 }) == "D")
    #expect(try found(#Predicate { -$0.pages >= -412 && !($0.isRead || $0.pages <= 100) }) == "D")
    #expect(try found(#Predicate { $0.isRead ? $0.pages > 600 : $0.pages > 400 }) == "D")
    #expect(try found(#Predicate { (100..<412).contains($0.pages) || (500...501).contains($0.pages) }) == "Éb")
    #expect(try found(#Predicate { _ in true }) == "ÉDb")
  }

  @Test func unwrapsOptionals() throws {
    let wanted: Author? = nil
    #expect(try found(#Predicate { $0.author == nil }) == "b")
    #expect(try found(#Predicate { $0.author?.age == 50 }) == "É")
    #expect(try found(#Predicate { ($0.author?.name.count ?? 0) == 7 }) == "D")
    #expect(try found(#Predicate { $0.author != nil && $0.author!.age == nil }) == "D")
    #expect(try found(#Predicate { $0.author.flatMap { $0.name == "Herbert" } ?? true }) == "Db")
    #expect(try found(#Predicate { wanted == nil || $0.title == wanted!.name }) == "ÉDb")
    #expect(throws: PredicateError.self) { try found(#Predicate { $0.author!.name.isEmpty }) }
  }

  @Test func branches() throws {
    let age: Int = 412
    let predicate: Predicate<Book> = #Predicate { book in
      // The last branch sees the outer `age`.
      if let author = book.author, let age = author.age, age > 60 {
        return false
      } else if book.isRead {  // Émile
        return true
      } else {
        return book.pages == age  // Dune
      }
    }
    #expect(try found(predicate) == "ÉD")
    let least: Int? = 450
    #expect(try found(#Predicate { if let least { $0.pages > least } else { true } }) == "É")
  }

  @Test func looksIntoCollections() throws {
    #expect(try found(#Predicate { $0.tags.contains("old") }) == "Éb")
    #expect(try found(#Predicate { book in book.editors.contains(where: { $0.name.count < book.pages }) }) == "D")
    #expect(try found(#Predicate { $0.tags.allSatisfy { tag in tag == "old" } }) == "Db")
    #expect(try found(#Predicate { $0.editors.filter(\.name.isEmpty).count == $0.editors.count }) == "Éb")
    #expect(try found(#Predicate { $0.tags.min() == "old" && $0.tags.max() != "old" }) == "É")
    #expect(try found(#Predicate { !$0.tags.isEmpty && $0.tags[0] == "old" && $0.tags[0..<1].count == 1 }) == "Éb")
    #expect(try found(#Predicate { $0.stock["Paris"] == 2 && $0.stock["Rome", default: 1] == 1 }) == "É")
    #expect(try found(#Predicate { [100, 412].contains($0.pages) }) == "Db")
  }

  @Test func casts() throws {
    #expect(try found(#Predicate { $0.extra is String }) == "É")
    #expect(try found(#Predicate { ($0.extra as? Int) == 0 }) == "Db")
    #expect(try found(#Predicate { $0.isRead && ($0.extra as! String) == "text" }) == "É")
  }

  @Test func capturesValues() throws {
    let done: Status = .done
    let author: Author = Author(name: "Herbert")
    #expect(try found(#Predicate { $0.status == done }) == "É")
    #expect(try found(#Predicate { $0.status == Status.open && $0.status != .done }) == "Db")
    #expect(try found(#Predicate { ($0.author?.name ?? "") == author.name }) == "D")
    #expect(try found(#Predicate { $0.pages > limit && $0.pages > self.limit && $0.pages < Book.longest }) == "D")
    let half: Predicate<Book> = #Predicate { [pages = limit / 2] book in book.pages == pages }
    #expect(try found(half) == "b")
    #expect(try found(#Predicate { $0.title == "Du\("ne")" }) == "D")
  }

  @Test func hasManyClauses() throws {
    let (query, least, isRead): (String, Int, Bool) = ("u", 100, false)
    let predicate: Predicate<Book> = #Predicate { book in
      (query.isEmpty || book.title.localizedStandardContains(query)) && book.pages > least && book.isRead == isRead
        && book.author != nil && book.tags.isEmpty && !book.editors.isEmpty && book.stock.isEmpty && !book.isRead
        && book.author?.name != query && !book.title.isEmpty
    }
    #expect(try found(predicate) == "D")
  }

  /// Each of these has an operator with several overloads that fit, which must not sway the choice of the macro.
  @Test func isChosenOverFoundationsMacro() throws {
    let name: String = "Herbert"
    #expect(try found(#Predicate<Book> { $0.author != nil && $0.title.localizedStandardContains("u") }) == "D")
    #expect(try found(#Predicate<Book> { $0.author?.name == name && $0.title.localizedStandardContains("u") }) == "D")
    #expect(try found(#Predicate<Book> { $0.price > 8 && $0.status == .open }) == "b")
  }

  @Test func nests() throws {
    let isLong: Predicate<Book> = #Predicate<Book> { $0.pages > 400 }
    let isLess: Predicate<Int, Int> = #Predicate<Int, Int> { $0 < $1 }
    #expect(try found(#Predicate { isLong.evaluate($0) && !$0.isRead }) == "D")
    #expect(try found(#Predicate { isLess.evaluate($0.pages, 412) }) == "b")
  }

  @Test func evaluatesAnExpression() throws {
    let young: Expression<[Author], Int> = #Expression<[Author], Int> { $0.filter { ($0.age ?? 0) < 9 }.count }
    let has: Expression<Book, String, Bool> = #Expression { $0.title.localizedStandardContains($1) }
    #expect(try found(#Predicate { young.evaluate($0.editors) > 0 }) == "D")
    #expect(try found(#Predicate { has.evaluate($0, "WULF") }) == "b")
    #expect(throws: EncodingError.self) { try JSONEncoder().encode(young) }
  }

  @Test func describesItself() {
    func body(_ predicate: Predicate<String>) -> String? {
      "\(predicate)".split(separator: "\n").dropLast().last?.trimmingCharacters(in: .whitespaces)
    }
    let same: ComparisonResult = .orderedSame
    let inner: Predicate<String> = #Predicate { $0.localizedStandardContains("x") }
    #expect(body(inner) == "input1.localizedStandardContains(capture1)")
    #expect(body(#Predicate { $0.localizedCompare($0) == same }) == "(input1.localizedCompare(input1)) == capture1")
    #expect(
      body(#Predicate { $0.caseInsensitiveCompare($0) == same })
        == "(input1.caseInsensitiveCompare(input1)) == capture1")
    #expect(body(#Predicate { inner.evaluate($0) }) == "predicate.evaluate(input1)")
  }

  @Test func makesATreeThatOthersCanRead() throws {
    typealias Text = PredicateExpressions.KeyPath<PredicateExpressions.Variable<Book>, String>
    typealias Search = PredicateExpressions.StringLocalizedStandardContains<Text, PredicateExpressions.Value<String>>
    let predicate: Predicate<Book> = #Predicate { (book: Book) in book.title.localizedStandardContains("x") }
    let search: Search = try #require(predicate.expression as? Search)
    #expect(search.root.keyPath == \Book.title)
    #expect(search.other.value == "x")
    let both: Predicate<Book> = #Predicate { $0.title.localizedStandardContains("x") && true }
    #expect(both.expression is PredicateExpressions.Conjunction<Search, PredicateExpressions.Value<Bool>>)
  }
}
