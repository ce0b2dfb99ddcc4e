// The compiled C++, and all that passes between it and the page. Lengths are in the canvas's own pixels.

export interface Point {
    x: number;
    y: number;
}

export interface Box extends Point {
    width: number;
    height: number;
}

export type Key = Pick<KeyboardEvent, "key"> & Partial<KeyboardEvent>;

/** What has happened since the last tick. */
export interface News {
    mouse?: Point & { inside: boolean; down: boolean; rightDown: boolean };
    wheel?: number;
    fingersCancelled?: boolean;
    key?: Key;
    typed?: string;
    field?: string;
    fieldLeft?: boolean;
    pasted?: string;
    dropped?: string;
    link?: string;
    notice?: string;
    focused?: number;
    pressed?: number;
    leaving?: boolean;
}

/** What stays so until it changes. */
export interface Held {
    size: Point;
    pixelRatio: number;
    fingers: (Point & { id: number })[];
    isTouchScreen: boolean;
    freeDrag: boolean;
    heldArrows: Point;
}

export interface Item {
    widget: number;
    role: "button" | "toggle" | "fold" | "menuItem" | "slider" | "point" | "picture" | "text";
    name: string;
    value: string;
    box: Box;
    enabled: boolean;
    fraction: number;
    on?: boolean;
}

export interface Screen {
    items: Item[];
    isPopup: boolean;
    focus: number;
    headline: string;
    message: string;
}

export interface OpenField {
    label: string;
    text: string;
    box: Box;
    isAsOpened: boolean;
    hasLines: boolean;
}

export interface Output {
    title: string;
    presenting: boolean;
    sleepSeconds: number;
    holdsWork: boolean;
    cursor: string;
    field?: OpenField;
    mirror?: Screen;
}

export interface App {
    tick(input: News & Held & { seconds: number; visible: boolean; wantsMirror: boolean }): Output;
    takes(key: Key): boolean;
}

/** Emscripten's, in memory. */
export interface FileSystem {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    writeFile(path: string, content: string | Uint8Array): void;
    unlink(path: string): void;
    analyzePath(path: string): { exists: boolean };
}

export interface Program {
    App: new (page: object, link: string) => App;
    FS: FileSystem;
    runCommand(name: string, options: Record<string, string>): void;
}

declare function makeProgram(options: {
    print(line: string): void;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Program>;

declare const DecompressionStream: new (format: "gzip") => ReadableWritablePair<Uint8Array, Uint8Array>;

function bytesOf(base64: string): Uint8Array {
    const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array };
    if (fromBase64) return fromBase64(base64);
    const letters = atob(base64);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    return bytes;
}

/** Takes the module as it lies in the page: compressed, in base64. */
export function loadProgram(packed: string, print: (line: string) => void): Promise<Program> {
    const stream = new Response(bytesOf(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
    const module = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
    return new Promise((resolve, reject) => {
        makeProgram({
            print,
            instantiateWasm(imports, done) {
                WebAssembly.instantiateStreaming(module, imports).then(({ instance }) => done(instance), reject);
            },
        }).then(resolve, reject);
    });
}
