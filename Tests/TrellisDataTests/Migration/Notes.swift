import Foundation
import SwiftData

/// One model, as different releases of an app might declare it.
enum Notes {
  enum Plain {
    @Model final class Note {
      var title: String

      init(_ title: String) { self.title = title }
    }
  }

  enum Added {
    @Model final class Note {
      var title: String
      var key: UUID = UUID()
      var stars: Int = 3
      var remark: String?
      var tags: [String] = ["new"]

      init(_ title: String) { self.title = title }
    }
  }

  enum Required {
    @Model final class Note {
      var title: String
      var stars: Int

      init(_ title: String, stars: Int) {
        self.title = title
        self.stars = stars
      }
    }
  }

  enum Starred {
    @Model final class Note {
      var title: String
      var stars: Int?

      init(_ title: String, stars: Int?) {
        self.title = title
        self.stars = stars
      }
    }
  }

  enum Defaulted {
    @Model final class Note {
      var title: String
      var stars: Int = 3

      init(_ title: String) { self.title = title }
    }
  }

  enum Fractional {
    @Model final class Note {
      var title: String
      var stars: Double

      init(_ title: String, stars: Double) {
        self.title = title
        self.stars = stars
      }
    }
  }

  enum Narrow {
    @Model final class Note {
      var title: String
      var stars: Int8

      init(_ title: String, stars: Int8) {
        self.title = title
        self.stars = stars
      }
    }
  }

  enum Worded {
    @Model final class Note {
      var title: String
      var stars: String

      init(_ title: String, stars: String) {
        self.title = title
        self.stars = stars
      }
    }
  }

  enum Dated {
    @Model final class Note {
      var title: String
      var stars: Date

      init(_ title: String, stars: Date) {
        self.title = title
        self.stars = stars
      }
    }
  }

  enum Priced {
    @Model final class Note {
      var title: Decimal

      init(_ title: Decimal) { self.title = title }
    }
  }

  enum Keyed {
    @Model final class Note {
      var title: UUID

      init(_ title: UUID) { self.title = title }
    }
  }

  enum Colored {
    enum Color: String, Codable { case red, green }

    @Model final class Note {
      var title: Color

      init(_ title: Color) { self.title = title }
    }
  }

  enum Red {
    enum Color: String, Codable { case red }

    @Model final class Note {
      var title: Color

      init(_ title: Color) { self.title = title }
    }
  }

  enum Unique {
    @Model final class Note {
      @Attribute(.unique) var title: String

      init(_ title: String) { self.title = title }
    }
  }

  enum Indexed {
    @Model final class Note {
      #Index<Note>([\.title])

      var title: String

      init(_ title: String) { self.title = title }
    }
  }

  enum Renamed {
    @Model final class Note {
      @Attribute(originalName: "title") var heading: String

      init(_ heading: String) { self.heading = heading }
    }
  }

  enum Unmarked {
    @Model final class Note {
      var heading: String

      init(_ heading: String) { self.heading = heading }
    }
  }

  enum Reused {
    @Model final class Note {
      @Attribute(originalName: "title") var heading: String
      var title: String = "new"

      init(_ heading: String) { self.heading = heading }
    }
  }

  enum ReusedAndAdded {
    @Model final class Note {
      @Attribute(originalName: "title") var heading: String
      var title: String = "new"
      var stars: Int = 3

      init(_ heading: String) { self.heading = heading }
    }
  }

  enum Replaced {
    @Model final class Note {
      @Attribute(originalName: "stars") var title: String

      init(_ title: String) { self.title = title }
    }
  }

  enum Swapped {
    @Model final class Note {
      @Attribute(originalName: "stars") var title: String
      @Attribute(originalName: "title") var stars: String

      init(_ title: String, stars: String) {
        self.title = title
        self.stars = stars
      }
    }
  }
}
