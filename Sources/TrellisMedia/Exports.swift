@_exported import Foundation
@_exported import TrellisCombine
@_exported import TrellisFoundation
