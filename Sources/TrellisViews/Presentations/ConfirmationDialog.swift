import TrellisCore

extension View {
  /// Offers a choice of actions, and always a way to cancel.
  nonisolated public func confirmationDialog<Actions: View, Message: View>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> Actions, @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    modifier(
      Dialog(
        isPresented: isPresented, title: titleVisibility == .hidden ? nil : title, alwaysCancels: true,
        actions: actions(), message: message()))
  }

  /// Offers a choice of actions, and always a way to cancel, with a localized title.
  nonisolated public func confirmationDialog<Actions: View, Message: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> Actions, @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    modifier(
      Dialog(
        isPresented: isPresented, title: titleVisibility == .hidden ? nil : Text(titleKey), alwaysCancels: true,
        actions: actions(), message: message()))
  }

  /// Offers a choice of actions, and always a way to cancel, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func confirmationDialog<Actions: View, Message: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> Actions, @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    modifier(
      Dialog(
        isPresented: isPresented, title: titleVisibility == .hidden ? nil : Text(title), alwaysCancels: true,
        actions: actions(), message: message()))
  }

  /// Offers a choice of actions, and always a way to cancel.
  nonisolated public func confirmationDialog<Value, Actions: View>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
    @ViewBuilder actions: (Value) -> Actions
  ) -> some View {
    modifier(
      Dialog(
        isPresented: isPresented, title: titleVisibility == .hidden ? nil : title, alwaysCancels: true,
        actions: data.map(actions), message: EmptyView()))
  }

  /// Offers a choice of actions, and always a way to cancel.
  nonisolated public func confirmationDialog<Value, Actions: View, Message: View>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
    @ViewBuilder actions: (Value) -> Actions, @ViewBuilder message: (Value) -> Message
  ) -> some View {
    modifier(
      Dialog(
        isPresented: isPresented, title: titleVisibility == .hidden ? nil : title, alwaysCancels: true,
        actions: data.map(actions), message: data.map(message)))
  }

  /// Offers a choice of actions, and always a way to cancel, with a localized title.
  nonisolated public func confirmationDialog<Value, Actions: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Value?, @ViewBuilder actions: (Value) -> Actions
  ) -> some View {
    modifier(
      Dialog(
        isPresented: isPresented, title: titleVisibility == .hidden ? nil : Text(titleKey), alwaysCancels: true,
        actions: data.map(actions), message: EmptyView()))
  }

  /// Offers a choice of actions, and always a way to cancel, with a localized title.
  nonisolated public func confirmationDialog<Value, Actions: View, Message: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Value?, @ViewBuilder actions: (Value) -> Actions, @ViewBuilder message: (Value) -> Message
  ) -> some View {
    modifier(
      Dialog(
        isPresented: isPresented, title: titleVisibility == .hidden ? nil : Text(titleKey), alwaysCancels: true,
        actions: data.map(actions), message: data.map(message)))
  }

  /// Offers a choice of actions, and always a way to cancel, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func confirmationDialog<Value, Actions: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Value?, @ViewBuilder actions: (Value) -> Actions
  ) -> some View {
    modifier(
      Dialog(
        isPresented: isPresented, title: titleVisibility == .hidden ? nil : Text(title), alwaysCancels: true,
        actions: data.map(actions), message: EmptyView()))
  }

  /// Offers a choice of actions, and always a way to cancel, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func confirmationDialog<Value, Actions: View, Message: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Value?, @ViewBuilder actions: (Value) -> Actions, @ViewBuilder message: (Value) -> Message
  ) -> some View {
    modifier(
      Dialog(
        isPresented: isPresented, title: titleVisibility == .hidden ? nil : Text(title), alwaysCancels: true,
        actions: data.map(actions), message: data.map(message)))
  }
}
