import Testing
import TrellisLogging

@Suite struct LockTests {
  @Test func noUpdateIsLost() {
    let count: OSAllocatedUnfairLock<Int> = OSAllocatedUnfairLock(initialState: 0)
    DispatchQueue.concurrentPerform(iterations: 4) { _ in
      for _ in 0..<10_000 { count.withLock { $0 += 1 } }
    }
    #expect(count.withLock { $0 } == 40_000)
  }

  @Test func aHeldLockIsNotAvailable() {
    let lock: OSAllocatedUnfairLock<Void> = OSAllocatedUnfairLock()
    lock.lock()
    lock.precondition(.owner)
    #expect(lock.withLockIfAvailable { 1 } == nil)
    lock.unlock()
    #expect(lock.withLockIfAvailable { 1 } == 1)

    var plain: os_unfair_lock = os_unfair_lock_s()
    os_unfair_lock_lock(&plain)
    #expect(!os_unfair_lock_trylock(&plain))
    os_unfair_lock_unlock(&plain)
    #expect(os_unfair_lock_trylock(&plain))
  }
}
