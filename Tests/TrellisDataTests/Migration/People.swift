import Foundation
import SwiftData

/// The versions of an app that has migration plans.
enum People {
  enum V1: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(1, 0, 0) }
    static var models: [any PersistentModel.Type] { [Person.self, Draft.self] }

    @Model final class Person {
      var name: String

      init(_ name: String) { self.name = name }
    }

    @Model final class Draft {
      var text: String

      init(_ text: String) { self.text = text }
    }
  }

  enum V2: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(2, 0, 0) }
    static var models: [any PersistentModel.Type] { [Person.self] }

    @Model final class Person {
      var name: String
      var initial: String = ""
      var visits: Int = 0

      init(_ name: String) { self.name = name }
    }
  }

  /// Only the data changes.
  enum V3: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(3, 0, 0) }
    static var models: [any PersistentModel.Type] { [V2.Person.self] }
  }

  enum V4: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(4, 0, 0) }
    static var models: [any PersistentModel.Type] { [Person.self] }

    @Model final class Person {
      @Attribute(.unique, originalName: "name") var fullName: String
      var initial: String = ""
      var visits: Int = 0

      init(_ fullName: String) { self.fullName = fullName }
    }
  }

  /// Version 2, changed with no new number.
  enum Edited: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(2, 0, 0) }
    static var models: [any PersistentModel.Type] { [Person.self] }

    @Model final class Person {
      var name: String
      var initial: String = ""
      var visits: Int = 0
      var age: Int?

      init(_ name: String) { self.name = name }
    }
  }

  /// The same classes under numbers that are below the default.
  enum Alpha: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(0, 1, 0) }
    static var models: [any PersistentModel.Type] { [V1.Person.self, V1.Draft.self] }
  }

  enum Beta: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(0, 2, 0) }
    static var models: [any PersistentModel.Type] { [V2.Person.self] }
  }

  enum FirstWithPets: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(1, 0, 0) }
    static var models: [any PersistentModel.Type] { [V1.Person.self, V1.Draft.self, Pet.self] }
  }

  enum SecondWithPets: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(2, 0, 0) }
    static var models: [any PersistentModel.Type] { [V2.Person.self, Pet.self] }
  }

  enum FirstOfOneClass: VersionedSchema {
    static var versionIdentifier: Schema.Version { Schema.Version(1, 0, 0) }
    static var models: [any PersistentModel.Type] { [V2.Person.self] }
  }

  @Model final class Pet {
    var name: String

    init(_ name: String) { self.name = name }
  }
}
