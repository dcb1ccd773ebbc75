import TrellisFoundation

/// The functions and constants of OpenSSL's libcrypto.
///
/// The calls are sound because the signatures are the headers', each object has one owner that frees it, and each
/// buffer is passed with its length or has the length that the algorithm fixes.
///
/// Checked against `pkg-config libcrypto`: <openssl/evp.h> <openssl/kdf.h> <openssl/ec.h> <openssl/x509.h>
/// <openssl/rand.h> <openssl/err.h>
enum OpenSSL {
  static let library: SharedLibrary = SharedLibrary(
    "libcrypto.so.3", package: "libssl3", newestFunction: "EVP_PKEY_get_group_name")

  static let setNonceLength: Int32 = 9  // EVP_CTRL_AEAD_SET_IVLEN
  static let getTag: Int32 = 16  // EVP_CTRL_AEAD_GET_TAG
  static let setTag: Int32 = 17  // EVP_CTRL_AEAD_SET_TAG
  static let expandOnly: Int32 = 2  // EVP_PKEY_HKDEF_MODE_EXPAND_ONLY

  // MARK: Digests

  static let digestNamed: @convention(c) (CString) -> Handle? = library.function("EVP_get_digestbyname")
  static let newHashing: @convention(c) () -> Handle? = library.function("EVP_MD_CTX_new")
  static let freeHashing: @convention(c) (Handle) -> Void = library.function("EVP_MD_CTX_free")
  static let copyHashing: @convention(c) (Handle, Handle) -> Int32 = library.function("EVP_MD_CTX_copy_ex")
  static let startDigest: @convention(c) (Handle, Handle?, Handle?) -> Int32 = library.function("EVP_DigestInit_ex")
  static let updateDigest: @convention(c) (Handle, UnsafeRawPointer?, UInt) -> Int32 = library.function(
    "EVP_DigestUpdate")
  static let finishDigest: @convention(c) (Handle, Out<UInt8>, Out<UInt32>?) -> Int32 = library.function(
    "EVP_DigestFinal_ex")
  static let startSigning: @convention(c) (Handle, Handle?, Handle?, Handle?, Handle) -> Int32 = library.function(
    "EVP_DigestSignInit")
  static let updateSigning: @convention(c) (Handle, UnsafeRawPointer?, UInt) -> Int32 = library.function(
    "EVP_DigestSignUpdate")
  static let finishSigning: @convention(c) (Handle, Out<UInt8>, Out<UInt>) -> Int32 = library.function(
    "EVP_DigestSignFinal")
  static let signMessage: @convention(c) (Handle, Out<UInt8>, Out<UInt>, UnsafeRawPointer, UInt) -> Int32 =
    library.function("EVP_DigestSign")
  static let startVerifying: @convention(c) (Handle, Handle?, Handle?, Handle?, Handle) -> Int32 = library.function(
    "EVP_DigestVerifyInit")
  static let verifyMessage: @convention(c) (Handle, UnsafeRawPointer, UInt, UnsafeRawPointer, UInt) -> Int32 =
    library.function("EVP_DigestVerify")

  // MARK: Ciphers

  static let cipherNamed: @convention(c) (CString) -> Handle? = library.function("EVP_get_cipherbyname")
  static let newCiphering: @convention(c) () -> Handle? = library.function("EVP_CIPHER_CTX_new")
  static let freeCiphering: @convention(c) (Handle) -> Void = library.function("EVP_CIPHER_CTX_free")
  static let startCipher:
    @convention(c) (Handle, Handle?, Handle?, UnsafeRawPointer?, UnsafeRawPointer?, Int32) -> Int32 = library.function(
      "EVP_CipherInit_ex")
  static let controlCipher: @convention(c) (Handle, Int32, Int32, UnsafeMutableRawPointer?) -> Int32 = library.function(
    "EVP_CIPHER_CTX_ctrl")
  static let updateCipher:
    @convention(c) (Handle, UnsafeMutableRawPointer?, Out<Int32>, UnsafeRawPointer?, Int32) -> Int32 = library.function(
      "EVP_CipherUpdate")
  static let finishCipher: @convention(c) (Handle, Out<UInt8>, Out<Int32>) -> Int32 = library.function(
    "EVP_CipherFinal_ex")

  // MARK: Keys

  static let freeKey: @convention(c) (Handle) -> Void = library.function("EVP_PKEY_free")
  static let newRawPrivateKey: @convention(c) (Handle?, CString, CString?, UnsafeRawPointer, UInt) -> Handle? =
    library.function("EVP_PKEY_new_raw_private_key_ex")
  static let newRawPublicKey: @convention(c) (Handle?, CString, CString?, UnsafeRawPointer, UInt) -> Handle? =
    library.function("EVP_PKEY_new_raw_public_key_ex")
  static let rawPublicKey: @convention(c) (Handle, Out<UInt8>, Out<UInt>) -> Int32 = library.function(
    "EVP_PKEY_get_raw_public_key")
  static let setPoint: @convention(c) (Handle, UnsafeRawPointer, UInt) -> Int32 = library.function(
    "EVP_PKEY_set1_encoded_public_key")
  static let keyNumber: @convention(c) (Handle, CString, Out<Handle?>) -> Int32 = library.function(
    "EVP_PKEY_get_bn_param")
  static let groupName: @convention(c) (Handle, Out<CChar>, UInt, Out<UInt>) -> Int32 = library.function(
    "EVP_PKEY_get_group_name")
  static let readPrivateKey: @convention(c) (Handle?, Out<UnsafeRawPointer?>, Int) -> Handle? = library.function(
    "d2i_AutoPrivateKey")
  static let readPublicKey: @convention(c) (Handle?, Out<UnsafeRawPointer?>, Int) -> Handle? = library.function(
    "d2i_PUBKEY")

  // MARK: Operations with keys

  static let newOperation: @convention(c) (Handle, Handle?) -> Handle? = library.function("EVP_PKEY_CTX_new")
  static let newNamedOperation: @convention(c) (Handle?, CString, CString?) -> Handle? = library.function(
    "EVP_PKEY_CTX_new_from_name")
  static let freeOperation: @convention(c) (Handle) -> Void = library.function("EVP_PKEY_CTX_free")
  static let check: @convention(c) (Handle) -> Int32 = library.function("EVP_PKEY_check")
  static let checkPublic: @convention(c) (Handle) -> Int32 = library.function("EVP_PKEY_public_check")
  static let startKey: @convention(c) (Handle) -> Int32 = library.function("EVP_PKEY_keygen_init")
  static let startParameters: @convention(c) (Handle) -> Int32 = library.function("EVP_PKEY_paramgen_init")
  static let setGroup: @convention(c) (Handle, CString) -> Int32 = library.function("EVP_PKEY_CTX_set_group_name")
  static let generate: @convention(c) (Handle, Out<Handle?>) -> Int32 = library.function("EVP_PKEY_generate")
  static let startSign: @convention(c) (Handle) -> Int32 = library.function("EVP_PKEY_sign_init")
  static let sign: @convention(c) (Handle, Out<UInt8>, Out<UInt>, UnsafeRawPointer, UInt) -> Int32 = library.function(
    "EVP_PKEY_sign")
  static let startVerify: @convention(c) (Handle) -> Int32 = library.function("EVP_PKEY_verify_init")
  static let verify: @convention(c) (Handle, UnsafeRawPointer, UInt, UnsafeRawPointer, UInt) -> Int32 =
    library.function("EVP_PKEY_verify")
  static let startDerive: @convention(c) (Handle) -> Int32 = library.function("EVP_PKEY_derive_init")
  static let setPeer: @convention(c) (Handle, Handle) -> Int32 = library.function("EVP_PKEY_derive_set_peer")
  static let derive: @convention(c) (Handle, Out<UInt8>, Out<UInt>) -> Int32 = library.function("EVP_PKEY_derive")
  static let setHKDFMode: @convention(c) (Handle, Int32) -> Int32 = library.function("EVP_PKEY_CTX_set_hkdf_mode")
  static let setHKDFDigest: @convention(c) (Handle, Handle?) -> Int32 = library.function("EVP_PKEY_CTX_set_hkdf_md")
  static let setHKDFKey: @convention(c) (Handle, UnsafeRawPointer, Int32) -> Int32 = library.function(
    "EVP_PKEY_CTX_set1_hkdf_key")
  static let addHKDFInfo: @convention(c) (Handle, UnsafeRawPointer, Int32) -> Int32 = library.function(
    "EVP_PKEY_CTX_add1_hkdf_info")

  // MARK: Signatures and numbers

  static let newSignature: @convention(c) () -> Handle? = library.function("ECDSA_SIG_new")
  static let freeSignature: @convention(c) (Handle) -> Void = library.function("ECDSA_SIG_free")
  static let setSignature: @convention(c) (Handle, Handle?, Handle?) -> Int32 = library.function("ECDSA_SIG_set0")
  static let signatureR: @convention(c) (Handle) -> Handle = library.function("ECDSA_SIG_get0_r")
  static let signatureS: @convention(c) (Handle) -> Handle = library.function("ECDSA_SIG_get0_s")
  static let readSignature: @convention(c) (Handle?, Out<UnsafeRawPointer?>, Int) -> Handle? = library.function(
    "d2i_ECDSA_SIG")
  static let writeSignature: @convention(c) (Handle, Out<UnsafeMutableRawPointer?>?) -> Int32 = library.function(
    "i2d_ECDSA_SIG")
  static let readNumber: @convention(c) (UnsafeRawPointer, Int32, Handle?) -> Handle? = library.function("BN_bin2bn")
  static let writeNumber: @convention(c) (Handle, Out<UInt8>, Int32) -> Int32 = library.function("BN_bn2binpad")
  static let freeNumber: @convention(c) (Handle) -> Void = library.function("BN_clear_free")

  // MARK: The rest

  static let randomBytes: @convention(c) (Out<UInt8>, Int32) -> Int32 = library.function("RAND_bytes")
  static let compare: @convention(c) (UnsafeRawPointer, UnsafeRawPointer, UInt) -> Int32 = library.function(
    "CRYPTO_memcmp")
  static let lastError: @convention(c) () -> UInt = library.function("ERR_peek_last_error")
  static let clearErrors: @convention(c) () -> Void = library.function("ERR_clear_error")
}
