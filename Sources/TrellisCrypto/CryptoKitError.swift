/// Why an operation with a key failed.
public enum CryptoKitError: Error, Hashable, Sendable {
  case incorrectKeySize
  case incorrectParameterSize
  case authenticationFailure
  case underlyingCoreCryptoError(error: Int32)
  case wrapFailure
  case unwrapFailure
  case invalidParameter
}

/// Why a key or a signature in DER or PEM could not be read.
public enum CryptoKitASN1Error: Error, Hashable, Sendable {
  case invalidASN1Object
  case invalidPEMDocument
}
