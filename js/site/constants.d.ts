// What build.js writes above offline.js.
declare const RELEASE: string;
declare const FILES: string[];
