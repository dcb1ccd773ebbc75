@_exported import SwiftUI
@_exported import TrellisAdditions
@_exported import UniformTypeIdentifiers
