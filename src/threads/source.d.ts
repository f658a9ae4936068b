/** A module with all that it imports, as the text of one script. See build/as-source.ts. */
declare module '*?source' {
  const source: string;
  export default source;
}
