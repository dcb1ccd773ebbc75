import Foundation
import TrellisCore

extension Look {
  /// For a grid of character cells: controls are written in characters, and spend no row on padding.
  static let terminal: Look = Look(metrics: .terminal, styles: .terminal, behavior: .terminal)
}

extension LookStyles {
  fileprivate static let terminal: LookStyles = LookStyles(
    automaticToggle: .checkbox,
    automaticField: .rounded,
    // Nothing else would tell a field from a label.
    automaticFieldInRow: .rounded,
    automaticMenuIndicator: .visible,
    listSubstitutes: [.automatic: .inset],
    pickerSubstitutes: [.wheel: .automatic, .navigationLink: .automatic],
    bars: TerminalBars(),
    buttons: TerminalButtons(),
    fields: TerminalFields(),
    groups: OutlinedGroups(
      labelSpacing: 0, padding: 16, fillOpacity: 0, disclosureMargin: CGSize(width: 16, height: 0)),
    indicators: TerminalIndicators(),
    lists: TerminalLists(),
    marks: TerminalMarks(),
    panels: TerminalPanels(),
    pickers: TerminalPickers(),
    presentations: CardPresentations(
      margin: CGSize(width: 8, height: 0), dialogPadding: CGSize(width: 8, height: 0), messageSpacing: 0,
      buttonSpacing: CGSize(width: 16, height: 0)),
    tabs: TerminalTabs(),
    toggles: TerminalToggles()
  )
}

extension LookBehavior {
  fileprivate static let terminal: LookBehavior = LookBehavior(
    // In cells, moving parts would only flicker.
    animates: false,
    followsControlSize: false,
    controlsFillWidth: false,
    showsOptionalLabels: true,
    adaptsToCompactWidth: false,
    showsInspectorsAsSheets: false,
    presentationsFitContent: true,
    titleAddsBarToPresentation: true,
    hasLargeTitles: false,
    stylesBarsSeparately: false,
    formsHaveColumns: false,
    labelsFieldsInForms: false,
    tabBarEdge: .bottom
  )
}
