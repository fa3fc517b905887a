// The package is pinned: 1.6.0 has types of its own, but crashes Node 20 when it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, or returns false if another holds it. */
  export function tryLock(fd: number): boolean;
}
