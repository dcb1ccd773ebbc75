@_exported import Foundation
@_exported import TrellisAdditions
@_exported import TrellisCombine
@_exported import TrellisFoundation
