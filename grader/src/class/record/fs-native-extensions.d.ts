// package.json pins 1.5.1, which has no types: 1.6.0 crashes Node 20 as it loads.
declare module "fs-native-extensions" {
  /** Takes the operating system's lock on an open file. False if it is taken. */
  export function tryLock(file: number): boolean;
}
