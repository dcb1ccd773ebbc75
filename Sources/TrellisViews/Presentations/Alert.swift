import Foundation
import TrellisCore

extension View {
  /// Shows an alert, which any of its buttons dismisses.
  nonisolated public func alert<Actions: View, Message: View>(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
    @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    modifier(Dialog(isPresented: isPresented, title: title, actions: actions(), message: message()))
  }

  /// Shows an alert, which any of its buttons dismisses, with a localized title.
  nonisolated public func alert<Actions: View, Message: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
    @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    modifier(Dialog(isPresented: isPresented, title: Text(titleKey), actions: actions(), message: message()))
  }

  /// Shows an alert, which any of its buttons dismisses, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func alert<Actions: View, Message: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
    @ViewBuilder message: () -> Message = { EmptyView() }
  ) -> some View {
    modifier(Dialog(isPresented: isPresented, title: Text(title), actions: actions(), message: message()))
  }

  /// Shows an alert, which any of its buttons dismisses.
  nonisolated public func alert<Value, Actions: View>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: Value?, @ViewBuilder actions: (Value) -> Actions
  ) -> some View {
    modifier(Dialog(isPresented: isPresented, title: title, actions: data.map(actions), message: EmptyView()))
  }

  /// Shows an alert, which any of its buttons dismisses.
  nonisolated public func alert<Value, Actions: View, Message: View>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: Value?, @ViewBuilder actions: (Value) -> Actions,
    @ViewBuilder message: (Value) -> Message
  ) -> some View {
    modifier(Dialog(isPresented: isPresented, title: title, actions: data.map(actions), message: data.map(message)))
  }

  /// Shows an alert, which any of its buttons dismisses, with a localized title.
  nonisolated public func alert<Value, Actions: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> Actions
  ) -> some View {
    modifier(Dialog(isPresented: isPresented, title: Text(titleKey), actions: data.map(actions), message: EmptyView()))
  }

  /// Shows an alert, which any of its buttons dismisses, with a localized title.
  nonisolated public func alert<Value, Actions: View, Message: View>(
    _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> Actions, @ViewBuilder message: (Value) -> Message
  ) -> some View {
    modifier(
      Dialog(isPresented: isPresented, title: Text(titleKey), actions: data.map(actions), message: data.map(message)))
  }

  /// Shows an alert, which any of its buttons dismisses, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func alert<Value, Actions: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> Actions
  ) -> some View {
    modifier(Dialog(isPresented: isPresented, title: Text(title), actions: data.map(actions), message: EmptyView()))
  }

  /// Shows an alert, which any of its buttons dismisses, with a stored string as its title.
  @_disfavoredOverload
  nonisolated public func alert<Value, Actions: View, Message: View>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> Actions, @ViewBuilder message: (Value) -> Message
  ) -> some View {
    modifier(
      Dialog(isPresented: isPresented, title: Text(title), actions: data.map(actions), message: data.map(message)))
  }

  /// Shows an alert about an error, with its description as the title.
  nonisolated public func alert<Failure: LocalizedError, Actions: View>(
    isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: () -> Actions
  ) -> some View {
    alert(
      error?.localizedDescription ?? "", isPresented: error == nil ? .constant(false) : isPresented, actions: actions)
  }

  /// Shows an alert about an error, with a message.
  nonisolated public func alert<Failure: LocalizedError, Actions: View, Message: View>(
    isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: (Failure) -> Actions,
    @ViewBuilder message: (Failure) -> Message
  ) -> some View {
    alert(
      error?.localizedDescription ?? "", isPresented: error == nil ? .constant(false) : isPresented, presenting: error,
      actions: actions, message: message)
  }
}
