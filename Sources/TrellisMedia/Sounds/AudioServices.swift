// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public typealias SystemSoundID = UInt32
public typealias CFURL = URL

/// A computer does not vibrate, so playing this does as on a Mac: nothing.
public let kSystemSoundID_Vibrate: SystemSoundID = 4095
public let kSystemSoundID_UserPreferredAlert: SystemSoundID = 4096
public let kAudioServicesNoError: OSStatus = 0
public let kAudioServicesSystemSoundUnspecifiedError: OSStatus = -1500

/// Gives a number to a sound file.
@discardableResult
public func AudioServicesCreateSystemSoundID(
  _ inFileURL: CFURL, _ outSystemSoundID: UnsafeMutablePointer<SystemSoundID>
)
  -> OSStatus
{
  guard inFileURL.isFileURL, FileManager.default.isReadableFile(atPath: inFileURL.path) else {
    return kAudioServicesSystemSoundUnspecifiedError
  }
  outSystemSoundID.pointee = SystemSounds.add(inFileURL)
  return kAudioServicesNoError
}

/// Forgets a sound's number.
@discardableResult
public func AudioServicesDisposeSystemSoundID(_ inSystemSoundID: SystemSoundID) -> OSStatus {
  SystemSounds.remove(inSystemSoundID) ? kAudioServicesNoError : kAudioServicesSystemSoundUnspecifiedError
}

/// Plays one of the app's sounds, or the desktop's nearest to one of Apple's.
public func AudioServicesPlaySystemSound(_ inSystemSoundID: SystemSoundID) { SystemSounds.play(inSystemSoundID) {} }

/// The same as `AudioServicesPlaySystemSound`.
public func AudioServicesPlayAlertSound(_ inSystemSoundID: SystemSoundID) { SystemSounds.play(inSystemSoundID) {} }

/// Plays a sound, and then calls a block on the main queue.
public func AudioServicesPlaySystemSoundWithCompletion(
  _ inSystemSoundID: SystemSoundID, _ inCompletionBlock: (() -> Void)?
) {
  // Apple's signature promises nothing about threads either.
  nonisolated(unsafe) let block: (() -> Void)? = inCompletionBlock
  SystemSounds.play(inSystemSoundID) { block?() }
}

/// The same as `AudioServicesPlaySystemSoundWithCompletion`.
public func AudioServicesPlayAlertSoundWithCompletion(
  _ inSystemSoundID: SystemSoundID, _ inCompletionBlock: (() -> Void)?
) { AudioServicesPlaySystemSoundWithCompletion(inSystemSoundID, inCompletionBlock) }
