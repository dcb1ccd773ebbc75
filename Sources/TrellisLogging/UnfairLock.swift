// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import Foundation

/// A lock that must stay at one address while it is used.
///
/// It is sound without `pthread_mutex_init` because glibc's mutex starts as zeros, and owns nothing to destroy.
public struct os_unfair_lock_s: @unchecked Sendable {
  fileprivate var mutex: pthread_mutex_t = pthread_mutex_t()
  /// Only the holder writes this word, so no other thread can read its own name here.
  fileprivate var owner: pthread_t = 0

  public init() {}
}

public typealias os_unfair_lock = os_unfair_lock_s
public typealias os_unfair_lock_t = UnsafeMutablePointer<os_unfair_lock_s>

/// Waits for a lock and takes it. Taking it twice ends the app, as on Apple's systems.
public func os_unfair_lock_lock(_ lock: os_unfair_lock_t) {
  os_unfair_lock_assert_not_owner(lock)
  pthread_mutex_lock(&lock.pointee.mutex)
  lock.pointee.owner = pthread_self()
}

/// Takes a lock if it is free.
public func os_unfair_lock_trylock(_ lock: os_unfair_lock_t) -> Bool {
  guard pthread_mutex_trylock(&lock.pointee.mutex) == 0 else { return false }
  lock.pointee.owner = pthread_self()
  return true
}

/// Frees a lock that this thread holds.
public func os_unfair_lock_unlock(_ lock: os_unfair_lock_t) {
  os_unfair_lock_assert_owner(lock)
  lock.pointee.owner = 0
  pthread_mutex_unlock(&lock.pointee.mutex)
}

/// Ends the app unless this thread holds the lock.
public func os_unfair_lock_assert_owner(_ lock: UnsafePointer<os_unfair_lock_s>) {
  precondition(lock.pointee.owner == pthread_self(), "This thread does not hold the lock.")
}

/// Ends the app if this thread holds the lock.
public func os_unfair_lock_assert_not_owner(_ lock: UnsafePointer<os_unfair_lock_s>) {
  precondition(lock.pointee.owner != pthread_self(), "This thread already holds the lock.")
}
