// What the page's scripts use and the checker's library does not know.

declare function createQtAppInstance(program: object): Promise<unknown>;
declare const runtimeBytes: number;
declare const pageWords: Record<string, Record<string, string>>;

interface Window { supported: boolean }
interface Navigator { wakeLock?: any }
interface Element { key?: string; written?: string }
