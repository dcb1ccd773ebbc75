// The targets below Core are its vocabulary, so whatever imports Core gets them too.
@_exported import TrellisFoundation
@_exported import TrellisGeometry
