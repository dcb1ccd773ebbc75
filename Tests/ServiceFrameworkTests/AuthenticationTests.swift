import SwiftUI
import Testing
import TrellisAuthentication
import TrellisTesting

@MainActor @Suite struct AuthenticationTests {
  private final class Listener: NSObject, ASAuthorizationControllerDelegate {
    var codes: [ASAuthorizationError.Code?] = []

    func authorizationController(controller: ASAuthorizationController, didCompleteWithError error: any Error) {
      codes.append((error as? ASAuthorizationError)?.code)
    }
  }

  @Test func theButtonAsksAndFails() throws {
    var steps: [String] = []
    let button: SignInWithAppleButton = SignInWithAppleButton(.continue) { request in
      request.requestedScopes = [.email, .fullName]
      steps.append("request")
    } onCompletion: { result in
      if case .failure(let error) = result { steps.append(error.localizedDescription) }
    }
    try TestHost(button.signInWithAppleButtonStyle(.whiteOutline)).tap("Continue with Apple")
    #expect(steps == ["request", "Apple accounts and passkeys are not available on this system."])
  }

  @Test func theControllerFails() async {
    let listener: Listener = Listener()
    let controller: ASAuthorizationController = ASAuthorizationController(authorizationRequests: [
      ASAuthorizationAppleIDProvider().createRequest()
    ])
    controller.delegate = listener
    controller.performRequests()
    await drainMainQueue()
    #expect(listener.codes == [.failed])
  }

  @Test func aWebSessionFailsOnce() async {
    var failures: Int = 0
    let session: ASWebAuthenticationSession = ASWebAuthenticationSession(
      url: URL(filePath: "/"), callbackURLScheme: "app"
    ) { url, error in
      if url == nil, error != nil { failures += 1 }
    }
    #expect(session.canStart)
    #expect(session.start())
    #expect(!session.start())
    #expect(failures == 0)
    await drainMainQueue()
    #expect(failures == 1)
  }

  @Test(arguments: [
    (LAPolicy.deviceOwnerAuthentication, LAError.passcodeNotSet),
    (.deviceOwnerAuthenticationWithBiometrics, .biometryNotAvailable),
  ])
  func theOwnerIsNeverRecognised(policy: LAPolicy, code: LAError.Code) async {
    let context: LAContext = LAContext()
    var error: NSError? = nil
    #expect(!context.canEvaluatePolicy(policy, error: &error))
    #expect(error?.code == code.rawValue)
    let isRecognised: Bool? = waitForAnswer { answer in
      context.evaluatePolicy(policy, localizedReason: "Unlock") { success, _ in answer(success) }
    }
    #expect(isRecognised == false)
    await #expect(throws: LAError.self) { try await context.evaluatePolicy(policy, localizedReason: "Unlock") }
  }

  @Test func theMainThreadCanWaitForACredentialsState() {
    let isFound: Bool? = waitForAnswer { answer in
      ASAuthorizationAppleIDProvider().getCredentialState(forUserID: "a") { state, _ in answer(state != .notFound) }
    }
    #expect(isFound == false)
  }
}
