/// The version of Trellis, which is stated nowhere else in the sources.
let trellisVersion: String = "0.2.0"
