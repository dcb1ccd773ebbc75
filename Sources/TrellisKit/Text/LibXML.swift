import TrellisFoundation

/// The functions of libxml2 that read HTML and walk through it.
///
/// Checked against `pkg-config libxml-2.0`: <libxml/HTMLparser.h> <libxml/xmlreader.h>
enum LibXML {
  static let library: SharedLibrary = SharedLibrary(
    "libxml2.so.2", package: "libxml2", newestFunction: "xmlReaderWalker")

  static let recovers: Int32 = 1  // HTML_PARSE_RECOVER
  static let hidesErrors: Int32 = 32  // HTML_PARSE_NOERROR
  static let hidesWarnings: Int32 = 64  // HTML_PARSE_NOWARNING
  static let staysOffline: Int32 = 2048  // HTML_PARSE_NONET
  static let ignoresEncoding: Int32 = 2_097_152  // HTML_PARSE_IGNORE_ENC
  static let element: Int32 = 1  // XML_READER_TYPE_ELEMENT
  static let endOfElement: Int32 = 15  // XML_READER_TYPE_END_ELEMENT

  static let readHTML: @convention(c) (CString, Int32, CString?, CString?, Int32) -> Handle? = library.function(
    "htmlReadMemory")
  static let freeDocument: @convention(c) (Handle) -> Void = library.function("xmlFreeDoc")
  static let makeReader: @convention(c) (Handle) -> Handle? = library.function("xmlReaderWalker")
  static let freeReader: @convention(c) (Handle) -> Void = library.function("xmlFreeTextReader")
  static let advance: @convention(c) (Handle) -> Int32 = library.function("xmlTextReaderRead")
  static let nodeType: @convention(c) (Handle) -> Int32 = library.function("xmlTextReaderNodeType")
  static let isEmpty: @convention(c) (Handle) -> Int32 = library.function("xmlTextReaderIsEmptyElement")
  static let nextAttribute: @convention(c) (Handle) -> Int32 = library.function("xmlTextReaderMoveToNextAttribute")
  static let name: @convention(c) (Handle) -> UnsafePointer<UInt8>? = library.function("xmlTextReaderConstName")
  static let value: @convention(c) (Handle) -> UnsafePointer<UInt8>? = library.function("xmlTextReaderConstValue")
}
