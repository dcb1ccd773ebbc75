@_exported import Foundation
@_exported import Observation
@_exported import TrellisAccepted
@_exported import TrellisCanvas
@_exported import TrellisCombine
@_exported import TrellisCore
@_exported import TrellisPlatform
@_exported import TrellisSettings
@_exported import TrellisViews

@_exported import class TrellisGraph.ObservationToken
@_exported import func TrellisGraph.observe
