// The app's files are in memory. These carry them to and from the user, and to the browser's storage.
import { Loop } from "./loop";
import { FileSystem } from "./program";

const userFolder = "/files";
export const settingsFolder = "/settings";

/** More than a scene may have, so that the app can say so. */
const mostBytes = 4 << 20;

function folderOf(path: string): string {
    return path.slice(0, path.lastIndexOf("/"));
}

export class Files {
    constructor(private disk: FileSystem, private picker: HTMLInputElement, private loop: Loop) {
        disk.mkdirTree(userFolder);
        picker.addEventListener("change", () => {
            void this.open(Array.from(picker.files ?? []));
            picker.value = "";
        });
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            void this.open(Array.from(event.dataTransfer?.files ?? []));
        });
    }

    pick(extension: string): void {
        // Tablets grey out every file of a kind that they do not know.
        this.picker.accept = this.loop.held.isTouchScreen ? "" : extension;
        this.picker.click();
    }

    freePath(name: string): string {
        const path = `${userFolder}/${name}`;
        if (this.disk.analyzePath(path).exists) this.disk.unlink(path);
        return path;
    }

    download(path: string): void {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([this.disk.readFile(path)], { type: "application/octet-stream" }));
        link.download = path.slice(folderOf(path).length + 1);
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
        // Scenes stay, for the list of recent files.
        if (!path.endsWith(".toml")) this.disk.unlink(path);
    }

    private async open(files: File[]): Promise<void> {
        for (const file of files) {
            try {
                const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
                const dropped = this.freePath(file.name);
                this.disk.writeFile(dropped, bytes);
                this.loop.now({ dropped });
            } catch (unreadable) {
                this.loop.now({ notice: `“${file.name}” could not be read.` });
            }
        }
    }
}

/** Keeps some of the settings folder under one key of the browser's storage, which may be full or denied. */
export class Store {
    private kept = "{}";

    constructor(
        private disk: FileSystem,
        private storage: () => Storage,
        private key: string,
        private paths: () => string[],
    ) {
        try {
            const files: Record<string, string> = JSON.parse(storage().getItem(key) ?? "{}");
            for (const [path, text] of Object.entries(files)) {
                disk.mkdirTree(folderOf(path));
                disk.writeFile(path, text);
            }
        } catch (deniedOrDamaged) {
            // The app starts with its defaults.
        }
        this.kept = this.snapshot();
    }

    /** False if a change could not be kept. */
    keep(): boolean {
        const snapshot = this.snapshot();
        try {
            if (snapshot !== this.kept) this.storage().setItem(this.key, snapshot);
        } catch (deniedOrFull) {
            return false;
        }
        this.kept = snapshot;
        return true;
    }

    private snapshot(): string {
        const paths = this.paths().filter((path) => this.disk.analyzePath(path).exists);
        const textOf = (path: string): string => new TextDecoder().decode(this.disk.readFile(path));
        return JSON.stringify(Object.fromEntries(paths.map((path) => [path, textOf(path)])));
    }
}

export function preferenceStore(disk: FileSystem): Store {
    return new Store(disk, () => localStorage, "linelab", () => [`${settingsFolder}/preferences.toml`]);
}

/** Each tab has its own, so that none takes another's work for lost. Frames in one tab differ in their addresses. */
export function unsavedWorkStore(disk: FileSystem, address: string): Store {
    const inside = (folder: string): string[] =>
        disk.analyzePath(folder).exists
            ? disk.readdir(folder).filter((name) => !name.startsWith(".")).map((name) => `${folder}/${name}`)
            : [];
    const paths = (): string[] => inside(`${settingsFolder}/unsaved`).flatMap(inside);
    return new Store(disk, () => sessionStorage, `linelab ${address}`, paths);
}
