// Fields are made from the one, and several views take the other's types.
@_exported import TrellisEditing
@_exported import TrellisPlatform
