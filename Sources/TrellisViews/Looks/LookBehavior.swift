import TrellisCore

/// The conventions that a look's controls follow.
struct LookBehavior: Sendable {
  /// Whether parts move smoothly. If not, they jump to their places, and a spinner turns in a few steps.
  var animates: Bool
  /// Whether `controlSize` scales the parts of a control.
  var followsControlSize: Bool
  /// Whether a labelled control fills the width even outside the rows of a form or a list.
  var controlsFillWidth: Bool
  /// Whether sliders, segmented pickers, calendars and pop-up buttons outside a row show their labels.
  var showsOptionalLabels: Bool
  /// Whether, in a compact width, split views show one column at a time and popovers become sheets.
  var adaptsToCompactWidth: Bool
  /// Whether an inspector is a sheet, and not a column beside the content.
  var showsInspectorsAsSheets: Bool
  /// Whether a presentation with a toolbar takes the size of its content, and not all that it is offered.
  var presentationsFitContent: Bool
  /// Whether a title gives a presentation a bar, even outside a navigation stack.
  var titleAddsBarToPresentation: Bool
  /// Whether a page may have a large title under its bar. The look's `BarDrawing` must then draw one.
  var hasLargeTitles: Bool
  /// Whether `toolbarBackground` affects only the bars that it names, and not both bars of the page.
  var stylesBarsSeparately: Bool
  /// Whether a form with no style has columns, and not scrolling cards.
  var formsHaveColumns: Bool
  /// Whether a field in a row of a form has its label beside it, and not only inside it while it is empty.
  var labelsFieldsInForms: Bool
  /// Where a tab view has its bar.
  var tabBarEdge: VerticalEdge
}
