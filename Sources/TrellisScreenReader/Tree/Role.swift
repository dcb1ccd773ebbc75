/// AT-SPI's roles, by its numbers.
enum Role: UInt32 {
  case checkBox = 7
  case checkMenuItem = 8
  case comboBox = 11
  case dialog = 16
  case frame = 23
  case image = 27
  case label = 29
  case listItem = 32
  case menu = 33
  case menuItem = 35
  case pageTab = 37
  case panel = 39
  case passwordText = 40
  case progressBar = 42
  case pushButton = 43
  case radioButton = 44
  case radioMenuItem = 45
  case slider = 51
  case spinButton = 52
  case table = 55
  case tableCell = 56
  case tableColumnHeader = 57
  case text = 61
  case toggleButton = 62
  case application = 75
  case entry = 79
  case chart = 80
  case heading = 83
  case form = 87
  case link = 88
  case tableRow = 90
  case listBox = 98

  /// AT-SPI's name, which is that of the case in separate words.
  var name: String { "\(self)".map { $0.isUppercase ? " " + $0.lowercased() : String($0) }.joined() }

  var isEditable: Bool { self == .entry || self == .text || self == .passwordText }
  var hasRows: Bool { self == .listBox || self == .table }
  var isRow: Bool { self == .listItem || self == .tableRow }
}

/// AT-SPI's states, by its numbers.
enum AccessibleState: Int, CaseIterable {
  case active = 1
  case checked = 4
  case collapsed = 5
  case editable = 7
  case enabled = 8
  case expandable = 9
  case expanded = 10
  case focusable = 11
  case focused = 12
  case horizontal = 14
  case modal = 16
  case multiLine = 17
  case selectable = 22
  case selected = 23
  case sensitive = 24
  case showing = 25
  case singleLine = 26
  case visible = 30
  case indeterminate = 32
  case selectableText = 38
  case checkable = 41
  case hasPopup = 42

  /// As an event spells it.
  var name: String { "\(self)".map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined() }
}
