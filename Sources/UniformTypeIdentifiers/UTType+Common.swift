// The common types. Each is named for what it is.
extension UTType {
  public static let item: UTType = UTType("public.item")
  public static let content: UTType = UTType("public.content")
  public static let data: UTType = UTType("public.data", .item)
  public static let directory: UTType = UTType("public.directory", .item)
  public static let folder: UTType = UTType("public.folder", .directory)
  public static let package: UTType = UTType("com.apple.package", .directory)
  public static let compositeContent: UTType = UTType("public.composite-content", .content)
  public static let url: UTType = UTType("public.url", .data)
  public static let fileURL: UTType = UTType("public.file-url", .url)
  public static let text: UTType = UTType("public.text", .data, .content)
  public static let plainText: UTType = UTType(
    "public.plain-text", .text, extensions: ["txt", "text", "log"], mime: "text/plain")
  public static let utf8PlainText: UTType = UTType("public.utf8-plain-text", .plainText, extensions: ["txt"])
  private static let markdown: UTType = UTType(
    "net.daringfireball.markdown", .plainText, extensions: ["md", "markdown"], mime: "text/markdown")
  public static let delimitedText: UTType = UTType("public.delimited-values-text", .plainText)
  public static let commaSeparatedText: UTType = UTType(
    "public.comma-separated-values-text", .delimitedText, extensions: ["csv"], mime: "text/csv")
  public static let tabSeparatedText: UTType = UTType(
    "public.tab-separated-values-text", .delimitedText, extensions: ["tsv"], mime: "text/tab-separated-values")
  public static let rtf: UTType = UTType("public.rtf", .text, extensions: ["rtf"], mime: "text/rtf")
  public static let html: UTType = UTType("public.html", .text, extensions: ["html", "htm"], mime: "text/html")
  public static let xml: UTType = UTType("public.xml", .text, extensions: ["xml"], mime: "application/xml")
  public static let yaml: UTType = UTType(
    "public.yaml", .text, extensions: ["yml", "yaml"], mime: "application/x-yaml")
  public static let json: UTType = UTType("public.json", .text, extensions: ["json"], mime: "application/json")
  public static let vCard: UTType = UTType("public.vcard", .text, extensions: ["vcf"], mime: "text/vcard")
  public static let sourceCode: UTType = UTType("public.source-code", .plainText)
  public static let swiftSource: UTType = UTType("public.swift-source", .sourceCode, extensions: ["swift"])
  public static let cSource: UTType = UTType("public.c-source", .sourceCode, extensions: ["c"])
  public static let cHeader: UTType = UTType("public.c-header", .sourceCode, extensions: ["h"])
  public static let script: UTType = UTType("public.script", .sourceCode)
  public static let shellScript: UTType = UTType("public.shell-script", .script, extensions: ["sh"])
  public static let pythonScript: UTType = UTType("public.python-script", .script, extensions: ["py"])
  public static let javaScript: UTType = UTType(
    "com.netscape.javascript-source", .script, extensions: ["js"], mime: "text/javascript")
  public static let propertyList: UTType = UTType("com.apple.property-list", .data, extensions: ["plist"])
  public static let pdf: UTType = UTType(
    "com.adobe.pdf", .data, .compositeContent, extensions: ["pdf"], mime: "application/pdf")
  public static let epub: UTType = UTType(
    "org.idpf.epub-container", .data, .compositeContent, extensions: ["epub"], mime: "application/epub+zip")
  public static let image: UTType = UTType("public.image", .data, .content)
  public static let png: UTType = UTType("public.png", .image, extensions: ["png"], mime: "image/png")
  public static let jpeg: UTType = UTType("public.jpeg", .image, extensions: ["jpeg", "jpg"], mime: "image/jpeg")
  public static let gif: UTType = UTType("com.compuserve.gif", .image, extensions: ["gif"], mime: "image/gif")
  public static let tiff: UTType = UTType("public.tiff", .image, extensions: ["tiff", "tif"], mime: "image/tiff")
  public static let bmp: UTType = UTType("com.microsoft.bmp", .image, extensions: ["bmp"], mime: "image/bmp")
  public static let svg: UTType = UTType("public.svg-image", .image, extensions: ["svg"], mime: "image/svg+xml")
  public static let webP: UTType = UTType("org.webmproject.webp", .image, extensions: ["webp"], mime: "image/webp")
  public static let heic: UTType = UTType("public.heic", .image, extensions: ["heic"], mime: "image/heic")
  public static let audiovisualContent: UTType = UTType("public.audiovisual-content", .data, .content)
  public static let audio: UTType = UTType("public.audio", .audiovisualContent)
  public static let mp3: UTType = UTType("public.mp3", .audio, extensions: ["mp3"], mime: "audio/mpeg")
  public static let wav: UTType = UTType(
    "com.microsoft.waveform-audio", .audio, extensions: ["wav"], mime: "audio/vnd.wave")
  public static let mpeg4Audio: UTType = UTType("public.mpeg-4-audio", .audio, extensions: ["m4a"], mime: "audio/mp4")
  public static let movie: UTType = UTType("public.movie", .audiovisualContent)
  public static let video: UTType = UTType("public.video", .movie)
  public static let mpeg4Movie: UTType = UTType("public.mpeg-4", .movie, extensions: ["mp4"], mime: "video/mp4")
  public static let quickTimeMovie: UTType = UTType(
    "com.apple.quicktime-movie", .movie, extensions: ["mov"], mime: "video/quicktime")
  public static let archive: UTType = UTType("public.archive", .data)
  public static let zip: UTType = UTType("public.zip-archive", .archive, extensions: ["zip"], mime: "application/zip")
  public static let gzip: UTType = UTType(
    "org.gnu.gnu-zip-archive", .archive, extensions: ["gz", "gzip"], mime: "application/x-gzip")

  static let known: [UTType] = [
    .item, .content, .data, .directory, .folder, .package, .compositeContent, .text, .plainText, .utf8PlainText,
    .markdown, .delimitedText, .commaSeparatedText, .tabSeparatedText, .rtf, .html, .xml, .yaml, .json, .vCard,
    .sourceCode, .swiftSource, .cSource, .cHeader, .script, .shellScript, .pythonScript, .javaScript, .propertyList,
    .pdf, .epub, .image, .png, .jpeg, .gif, .tiff, .bmp, .svg, .webP, .heic, .audiovisualContent, .audio, .mp3, .wav,
    .mpeg4Audio, .movie, .video, .mpeg4Movie, .quickTimeMovie, .archive, .zip, .gzip, .url, .fileURL,
  ]
}
