import Foundation
import SwiftData

// The models that most tests share. Between them they have every shape of relationship.

enum Genre: String, Codable, CaseIterable {
  case crime, poetry, science
}

@Model
final class Author {
  var name: String
  var born: Int?
  @Relationship(deleteRule: .cascade, inverse: \Book.author) var books: [Book] = []
  var desk: Desk?

  init(_ name: String, born: Int? = nil) {
    self.name = name
    self.born = born
  }
}

@Model
final class Desk {
  var room: Int
  var author: Author?

  init(room: Int) {
    self.room = room
  }
}

@Model
final class Book {
  #Index<Book>([\.title], [\.pages])

  var title: String
  var subtitle: String?
  var pages: Int
  var rating: Double = 0
  var isRead = false
  var genre: Genre = Genre.crime
  var added: Date = Date(timeIntervalSinceReferenceDate: 0)
  var author: Author?
  @Relationship(inverse: \Tag.books) var tags: [Tag] = []
  /// Nothing leads back.
  var sequel: Book?

  init(_ title: String, pages: Int = 100, author: Author? = nil) {
    self.title = title
    self.pages = pages
    self.author = author
  }

  var isLong: Bool { pages > 300 }
}

@Model
final class Tag {
  @Attribute(.unique) var name: String
  var uses: Int = 0
  var books: [Book]? = []

  init(_ name: String, uses: Int = 0) {
    self.name = name
    self.uses = uses
  }
}
