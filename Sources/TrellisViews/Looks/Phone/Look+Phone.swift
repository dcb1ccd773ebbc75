import Foundation
import TrellisCore

extension Look {
  /// For an app written for a phone: flat, tinted controls that are large enough for a finger.
  static let phone: Look = Look(metrics: .phone, styles: .phone, behavior: .phone)
}

extension LookStyles {
  fileprivate static let phone: LookStyles = LookStyles(
    automaticToggle: .switch,
    automaticField: .plain,
    automaticFieldInRow: .plain,
    automaticMenuIndicator: .hidden,
    listSubstitutes: [.automatic: .insetGrouped, .sidebar: .insetGrouped, .inset: .plain],
    pickerSubstitutes: [:],
    bars: PhoneBars(),
    buttons: PhoneButtons(),
    fields: PhoneFields(),
    groups: PhoneGroups(),
    indicators: PhoneIndicators(base: PixelIndicators(knobEdgeOpacity: 0.1)),
    // An app that hides a list's background draws one of its own, on which a white card shows.
    lists: PixelLists(markDiameter: 22, bareCardFill: AnyShapeStyle(.windowBackground), insetSeparatorEdges: .leading),
    marks: PixelMarks(tickSide: 22, arrowSide: 14, lineWidth: 2),
    panels: PixelPanels(),
    pickers: PhonePickers(),
    presentations: PhonePresentations(),
    tabs: PhoneTabs(),
    toggles: PixelToggles(
      leverSize: CGSize(width: 51, height: 31), leverPadding: 2, onFill: AnyShapeStyle(.green),
      offFill: AnyShapeStyle(.fill), knobEdgeOpacity: 0.1)
  )
}

extension LookBehavior {
  fileprivate static let phone: LookBehavior = LookBehavior(
    animates: true,
    followsControlSize: true,
    controlsFillWidth: true,
    showsOptionalLabels: false,
    adaptsToCompactWidth: true,
    showsInspectorsAsSheets: true,
    presentationsFitContent: false,
    titleAddsBarToPresentation: false,
    hasLargeTitles: true,
    stylesBarsSeparately: true,
    formsHaveColumns: false,
    labelsFieldsInForms: false,
    tabBarEdge: .bottom
  )
}
