// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// The keys of a query. Their text is Apple's, since some apps write it out.

public var kSecClass: CFString { "class" }
public var kSecValueData: CFString { "v_Data" }
public var kSecValueRef: CFString { "v_Ref" }
public var kSecValuePersistentRef: CFString { "v_PersistentRef" }
public var kSecReturnData: CFString { "r_Data" }
public var kSecReturnAttributes: CFString { "r_Attributes" }
public var kSecReturnRef: CFString { "r_Ref" }
public var kSecReturnPersistentRef: CFString { "r_PersistentRef" }
public var kSecMatchLimit: CFString { "m_Limit" }
public var kSecUseAuthenticationUI: CFString { "u_AuthUI" }
public var kSecUseNoAuthenticationUI: CFString { "u_NoAuthUI" }

public var kSecAttrAccessible: CFString { "pdmn" }
public var kSecAttrAccessControl: CFString { "accc" }
public var kSecAttrAccessGroup: CFString { "agrp" }
public var kSecAttrSynchronizable: CFString { "sync" }
public var kSecAttrCreationDate: CFString { "cdat" }
public var kSecAttrModificationDate: CFString { "mdat" }
public var kSecAttrDescription: CFString { "desc" }
public var kSecAttrComment: CFString { "icmt" }
public var kSecAttrCreator: CFString { "crtr" }
public var kSecAttrType: CFString { "type" }
public var kSecAttrLabel: CFString { "labl" }
public var kSecAttrIsInvisible: CFString { "invi" }
public var kSecAttrIsNegative: CFString { "nega" }
public var kSecAttrAccount: CFString { "acct" }
public var kSecAttrService: CFString { "svce" }
public var kSecAttrGeneric: CFString { "gena" }
public var kSecAttrSecurityDomain: CFString { "sdmn" }
public var kSecAttrServer: CFString { "srvr" }
public var kSecAttrProtocol: CFString { "ptcl" }
public var kSecAttrAuthenticationType: CFString { "atyp" }
public var kSecAttrPort: CFString { "port" }
public var kSecAttrPath: CFString { "path" }
public var kSecAttrApplicationTag: CFString { "atag" }
public var kSecAttrApplicationLabel: CFString { "klbl" }
public var kSecAttrKeyClass: CFString { "kcls" }
public var kSecAttrKeyType: CFString { "type" }
public var kSecAttrKeySizeInBits: CFString { "bsiz" }
public var kSecAttrIsPermanent: CFString { "perm" }
public var kSecSharedPassword: CFString { "spwd" }

// There is one keychain, and no item in it asks who the user is, so these have nothing to choose.

public var kSecUseDataProtectionKeychain: CFString { "nleg" }
public var kSecUseAuthenticationContext: CFString { "u_AuthCtx" }
public var kSecUseOperationPrompt: CFString { "u_OpPrompt" }
