// The code that `@Model` writes uses Observation, and apps count on `Date` and `#Predicate` being there.
@_exported import Foundation
@_exported import Observation
@_exported import TrellisFoundation

// On Apple's platforms it is Foundation's.
@_exported import class TrellisCore.UndoManager
