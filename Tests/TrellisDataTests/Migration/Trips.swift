import Foundation
import SwiftData

/// A class, with and without a subclass.
enum Trips {
  enum Alone {
    @Model class Trip {
      var name: String

      init(_ name: String) { self.name = name }
    }
  }

  enum Extended {
    @Model class Trip {
      var name: String
      var next: Trip?

      init(_ name: String) { self.name = name }
    }

    @Model final class Flight: Trip {
      var seat: Int

      init(_ name: String, seat: Int) {
        self.seat = seat
        super.init(name)
      }
    }
  }

  enum Raised {
    @Model class Trip {
      var name: String
      var seat: Int = 0
      var next: Trip?

      init(_ name: String) { self.name = name }
    }

    @Model final class Flight: Trip {

      override init(_ name: String) { super.init(name) }
    }
  }

  enum Narrowed {
    @Model class Trip {
      var name: String
      var next: Flight?

      init(_ name: String) { self.name = name }
    }

    @Model final class Flight: Trip {
      var seat: Int

      init(_ name: String, seat: Int) {
        self.seat = seat
        super.init(name)
      }
    }
  }

  enum Apart {
    @Model class Trip {
      var name: String

      init(_ name: String) { self.name = name }
    }

    @Model final class Flight {
      var name: String

      init(_ name: String) { self.name = name }
    }
  }
}
