import Foundation
import SwiftData

/// Two models, with each shape of relationship between them.
enum Teams {
  enum Listed {
    @Model final class Team {
      var name: String
      var players: [Player] = []

      init(_ name: String) { self.name = name }
    }

    @Model final class Player {
      var name: String

      init(_ name: String) { self.name = name }
    }
  }

  enum Pointing {
    @Model final class Team {
      var name: String

      init(_ name: String) { self.name = name }
    }

    @Model final class Player {
      var name: String
      var team: Team?

      init(_ name: String) { self.name = name }
    }
  }

  enum Paired {
    @Model final class Team {
      var name: String
      var players: [Player] = []

      init(_ name: String) { self.name = name }
    }

    @Model final class Player {
      var name: String
      var team: Team?

      init(_ name: String) { self.name = name }
    }
  }

  enum Shared {
    @Model final class Team {
      var name: String
      var players: [Player] = []

      init(_ name: String) { self.name = name }
    }

    @Model final class Player {
      var name: String
      @Relationship(originalName: "team") var teams: [Team] = []

      init(_ name: String) { self.name = name }
    }
  }

  enum Renamed {
    @Model final class Team {
      var name: String
      @Relationship(originalName: "players", inverse: \Player.club) var squad: [Player] = []

      init(_ name: String) { self.name = name }
    }

    @Model final class Player {
      var name: String
      @Relationship(originalName: "team") var club: Team?

      init(_ name: String) { self.name = name }
    }
  }

  enum Single {
    @Model final class Team {
      var name: String
      @Relationship(originalName: "players") var player: Player?

      init(_ name: String) { self.name = name }
    }

    @Model final class Player {
      var name: String
      var team: Team?

      init(_ name: String) { self.name = name }
    }
  }

  enum Bound {
    @Model final class Team {
      var name: String

      init(_ name: String) { self.name = name }
    }

    @Model final class Player {
      var name: String
      var team: Team

      init(_ name: String, team: Team) {
        self.name = name
        self.team = team
      }
    }
  }

  enum Named {
    @Model final class Team {
      var name: String
      var players: [String] = []

      init(_ name: String) { self.name = name }
    }

    @Model final class Player {
      var name: String

      init(_ name: String) { self.name = name }
    }
  }

  enum Inward {
    @Model final class Team {
      var name: String

      init(_ name: String) { self.name = name }
    }

    @Model final class Player {
      var name: String
      var team: Player?

      init(_ name: String) { self.name = name }
    }
  }
}
