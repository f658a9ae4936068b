// The package has types only for its main entry, which brings tables that flatlife has no use for.
declare module 'encoding-japanese/src/encoding-detect.js' {
  export function isUTF16BE(bytes: Uint8Array): boolean;
  export function isUTF16LE(bytes: Uint8Array): boolean;
}
