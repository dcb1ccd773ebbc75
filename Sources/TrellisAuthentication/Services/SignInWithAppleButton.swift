import SwiftUI

/// A button that asks to sign in with an Apple account, and reports that it failed.
public struct SignInWithAppleButton: View {
  /// What the button says.
  public enum Label: Sendable {
    case signIn, signUp, `continue`
  }

  /// The button's colours.
  public enum Style: Sendable {
    case black, white, whiteOutline
  }

  private let label: Label
  private let onRequest: (ASAuthorizationAppleIDRequest) -> Void
  private let onCompletion: (Result<ASAuthorization, any Error>) -> Void
  @Environment(\.signInStyle) private var style: Style

  public init(
    _ label: Label = .signIn, onRequest: @escaping (ASAuthorizationAppleIDRequest) -> Void,
    onCompletion: @escaping (Result<ASAuthorization, any Error>) -> Void
  ) {
    self.label = label
    self.onRequest = onRequest
    self.onCompletion = onCompletion
  }

  public var body: some View {
    let shape: RoundedRectangle = RoundedRectangle(cornerRadius: 6)
    Button {
      onRequest(ASAuthorizationAppleIDRequest())
      onCompletion(.failure(ASAuthorizationError.unavailable))
    } label: {
      Text(title)
        .fontWeight(.medium)
        .foregroundStyle(style == .black ? Color.white : .black)
        .padding(.horizontal)
        .frame(maxWidth: .infinity, minHeight: 30, maxHeight: .infinity)
        .background(style == .black ? Color.black : .white, in: shape)
        .overlay { if style == .whiteOutline { shape.strokeBorder(Color.black) } }
    }
    .buttonStyle(.plain)
  }

  private var title: LocalizedStringKey {
    switch label {
    case .signIn: "Sign in with Apple"
    case .signUp: "Sign up with Apple"
    case .continue: "Continue with Apple"
    }
  }
}

extension EnvironmentValues {
  @Entry fileprivate var signInStyle: SignInWithAppleButton.Style = .black
}

extension View {
  nonisolated public func signInWithAppleButtonStyle(_ style: SignInWithAppleButton.Style) -> some View {
    environment(\.signInStyle, style)
  }
}
