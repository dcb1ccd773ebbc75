@_exported import Foundation
@_exported import SwiftUI
@_exported import TrellisIntents
