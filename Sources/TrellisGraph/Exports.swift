// For the layers above. The module has no public name, so users see nothing of it.
@_exported import TrellisRuntime
