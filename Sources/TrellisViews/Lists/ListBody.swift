import Foundation
import TrellisCore

/// The scrolling rows of a list, a form or a table. They are what fills its slot.
struct ListBody: View, BuiltInView {
  let selection: ListSelection?
  /// In place of the environment's style.
  var kind: ListKind? = nil
  /// A form's rows are stops for Tab one by one. A list is one stop, and arrows move within it.
  var isForm: Bool = false

  /// For a table that is wider than its place, and so scrolls sideways too.
  var contentWidth: CGFloat? = nil
  @State var controller: ListController = ListController()
  @State var isFocused: Bool = false
  @FocusState var holdsFocus: Bool
  @Environment(\.listOptions) var options: ListOptions
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.colorScheme) var scheme: ColorScheme
  @Environment(\.layoutDirection) var direction: LayoutDirection
  @Environment(\.editMode) var editMode: Binding<EditMode>?
  @Environment(\.selectionMenu) var menu: SelectionMenu?
  @Environment(\.navigator) var navigator: Navigator?
  @Environment(\.columnSelections) var columnSelections: Binding<[Post<ListSelection>]>?
  @Environment(\.currentInput) var input: CurrentInput

  var body: some View {
    let selected: ListSelection.Snapshot? = selection?.snapshot()
    let setup: ListController.Setup = setup
    let filling: FillingLayout = FillingLayout()
    controller.setup = setup
    let scrolling: some View = ScrollView(contentWidth == nil ? .vertical : [.horizontal, .vertical]) {
      rows(selected: selected, setup: setup).frame(width: contentWidth)
    }
    return filling { scrolling }
      .dropRegion(ListDropDelegate(controller: controller).handler)
      .pointerArea(drag: controller.drag, isDragging: controller.isDragging) {
        controller.click(input.click ?? Click())
      }
      .modifier(ListBorder(isShown: setup.metrics.kind == .bordered, padding: look.metrics.lists.borderPadding))
      .background {
        if setup.menu != nil { Color.clear.contextMenu { SelectionMenuItems(controller: controller, tag: nil) } }
      }
      .background(setup.metrics.backdrop(in: scheme))
      .focusArea(isEnabled: !isForm, isFocused: $isFocused)
      .focused($holdsFocus)
      .onKeyPress(action: answer)
      .semanticsRole(isForm ? .form : .list)
      .onAppear(perform: controller.checkTags)
      .onChange(of: selected?.value) {
        controller.follow($1)
        if let navigator, navigator.isBeside, let selection { navigator.follow(selection) }
      }
      .onChange(of: openableSelection, initial: true) { _, value in value.map(openSelected) }
      .posting(setup.isEditing || columnSelections == nil ? nil : selection, to: columnSelections)
      // A click must not scroll away the row that it is on.
      .onChange(of: isFocused) { if isFocused, input.click == nil { controller.revealCurrent() } }
      .preference(key: SelectionMenu.Uses.self, value: [setup.menu != nil])
  }

  /// In a sidebar, the selected value, once there is a destination for it.
  private var openableSelection: AnyHashable? {
    guard let navigator, navigator.isBeside, let value: AnyHashable = selection?.only else { return nil }
    return navigator.obstacle(to: value) == nil ? value : nil
  }

  /// Opens the link of a row that the app has selected, if the next column still shows its root.
  private func openSelected(_ value: AnyHashable) {
    guard navigator?.pages.isEmpty == true, let link: RowLink = controller.current?.link, link.value == value else {
      return
    }
    link.open()
  }

  private var setup: ListController.Setup {
    var options: ListOptions = options
    options.kind = kind ?? options.kind
    return ListController.Setup(
      selection: selection, metrics: ListMetrics(options, look: look.base),
      isEditing: editMode?.wrappedValue.isEditing == true, direction: direction,
      menu: menu.flatMap { menu in selection.flatMap { $0.type == menu.type ? menu : nil } })
  }

  private func rows(selected: ListSelection.Snapshot?, setup: ListController.Setup) -> some View {
    let marks: ListMarks = ListMarks(
      setup: setup, selected: selected, scheme: scheme, isForm: isForm, isFocused: isFocused && look.isEnabled,
      cursor: controller.cursor, isPointing: controller.isPointing, swipe: controller.swipe, drop: controller.drop,
      requests: controller.separatorRequests)
    let content: some View = Slot().environment(\.rowKind, isForm ? .form : .list).minorEnvironment(
      \.listOptions.kind, setup.metrics.kind
    )
    .minorEnvironment(\.rowlessInsertions, $controller.rowlessInsertions)
    // A form builds well beyond what is in sight, so that Tab and focus states can reach its fields.
    return RowStack(
      proxy: controller.proxy, margin: isForm ? 2000 : 16, partStyle: SectionPartLook.self, content: content
    ) { [controller] in
      ListRow($0, marks: marks, controller: controller)
    }
    .transformPreference(SeparatorRequests.self) { $0 = $0.withoutEnds }
    .onPreferenceChange(SeparatorRequests.self) { [controller] in
      if controller.separatorRequests != $0.requests { controller.separatorRequests = $0.requests }
    }
  }

  private func answer(_ press: KeyPress) -> KeyPress.Result {
    // A control in a row keeps its keys. If nothing at all has the focus, the list takes it with the first arrow.
    guard look.isEnabled, !isForm, isFocused || !holdsFocus && [.upArrow, .downArrow].contains(press.key),
      controller.answer(press)
    else { return .ignored }
    if !isFocused { holdsFocus = true }
    if controller.isPointing { controller.isPointing = false }
    return .handled
  }
}

/// The state of a list that its rows show.
struct ListMarks {
  let setup: ListController.Setup
  let selected: ListSelection.Snapshot?
  let scheme: ColorScheme
  let isForm: Bool
  let isFocused: Bool
  let cursor: RowID?
  let isPointing: Bool
  let swipe: ListController.Swipe?
  let drop: ListController.Drop?
  let requests: [SeparatorRequests.Request]
}

/// Takes all that it is offered without asking its content, so that a stack's probes lay out no rows.
private struct FillingLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    guard let width: CGFloat = proposal.width, let height: CGFloat = proposal.height else {
      return subviews[0].sizeThatFits(proposal)
    }
    return CGSize(width: width, height: height)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
  }
}

/// The box around a bordered list.
struct ListBorder: ViewModifier, BuiltInView {
  let isShown: Bool
  /// The room for the line.
  let padding: CGSize

  func body(content: Content) -> some View {
    content
      .padding(isShown ? padding : .zero)
      .overlay { if isShown { Rectangle().strokeBorder(.tertiary).allowsHitTesting(false) } }
  }
}
