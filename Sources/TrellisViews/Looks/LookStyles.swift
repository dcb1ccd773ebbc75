/// A look's default styles: which built-in style `automatic` stands for, and how each family of controls is drawn.
///
/// A drawing is given a control's state and returns views. docs/internals/looks.md has the rules that it must keep.
struct LookStyles: Sendable {
  enum ToggleMark {
    case checkbox, `switch`
  }

  /// The mark of a toggle that has no style. In a row of a form or a list it is always a switch.
  var automaticToggle: ToggleMark
  /// The style of a text field that has none.
  var automaticField: FieldKind
  /// The style of a text field that has none, in a row of a form or a list.
  var automaticFieldInRow: FieldKind
  /// Whether the button of a menu has an arrow, unless `menuIndicator` says otherwise.
  var automaticMenuIndicator: Visibility
  /// The list styles that the look shows as others, including `automatic`.
  var listSubstitutes: [ListKind: ListKind]
  /// The picker styles that the look shows as others.
  var pickerSubstitutes: [_PickerKind: _PickerKind]

  var bars: any BarDrawing
  var buttons: any ButtonDrawing
  var fields: any FieldDrawing
  var groups: any GroupDrawing
  var indicators: any IndicatorDrawing
  var lists: any ListDrawing
  var marks: any MarkDrawing
  var panels: any PanelDrawing
  var pickers: any PickerDrawing
  var presentations: any PresentationDrawing
  var tabs: any TabDrawing
  var toggles: any ToggleDrawing
}
