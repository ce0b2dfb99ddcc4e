// The canvas's size, and the mouse, the wheel and fingers on it.
import { Loop } from "./loop";
import { Box, Held, Point } from "./program";

/** Gives the canvas one pixel for each of the screen's, now and whenever either changes. */
export function followSize(canvas: HTMLCanvasElement, loop: Loop): void {
    const resize = (exact?: ResizeObserverSize): void => {
        const box = canvas.getBoundingClientRect();
        // Only the browser knows which way it rounded, but under emulation what it says is far out.
        const pixels = (length: number, said = Infinity): number =>
            Math.abs(said - length * devicePixelRatio) < 1.5 ? said : Math.round(length * devicePixelRatio);
        const size = { x: pixels(box.width, exact?.inlineSize), y: pixels(box.height, exact?.blockSize) };
        if (size.x === canvas.width && size.y === canvas.height && loop.held.size.x === size.x) return;
        canvas.width = size.x;
        canvas.height = size.y;
        loop.held.size = size;
        loop.held.pixelRatio = devicePixelRatio;
        loop.now({});
    };
    const observer = new ResizeObserver(([entry]) => resize(entry.devicePixelContentBoxSize?.[0]));
    const followRatio = (): void => {
        observer.disconnect();
        try {
            observer.observe(canvas, { box: "device-pixel-content-box" });
        } catch (unknownToSafari) {
            observer.observe(canvas);
        }
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
    };
    resize();
    followRatio();
    // Zooming changes the ratio, and leaves the number of pixels as it was.
    addEventListener("resize", () => {
        loop.held.pixelRatio = devicePixelRatio;
        loop.soon();
    });
}

/** Lays an element over a box of the canvas, or as near as the page allows. */
export function placeOver(element: HTMLElement, box: Box, { size, pixelRatio }: Held): void {
    const left = Math.max(0, Math.min(box.x, size.x - box.width)) / pixelRatio;
    const top = Math.max(0, Math.min(box.y, size.y - box.height)) / pixelRatio;
    const [width, height] = [box.width / pixelRatio, box.height / pixelRatio];
    element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

function pointOf(event: MouseEvent, canvas: HTMLCanvasElement): Point {
    const box = canvas.getBoundingClientRect();
    return {
        x: ((event.clientX - box.left) * canvas.width) / box.width,
        y: ((event.clientY - box.top) * canvas.height) / box.height,
    };
}

function takeMouse(event: PointerEvent, point: Point, loop: Loop): void {
    const down = (event.buttons & 1) !== 0;
    const mouse = { ...point, down, rightDown: (event.buttons & 2) !== 0, inside: event.type !== "pointerleave" };
    const moved = event.type === "pointermove" && event.button < 0;
    loop.dragging = down;
    if (moved) loop.soon({ mouse });
    else loop.now({ mouse });
}

/** A pen counts as a finger. */
function takeFinger(event: PointerEvent, point: Point, loop: Loop): void {
    const finger = loop.held.fingers.find(({ id }) => id === event.pointerId);
    if (!finger && event.type !== "pointerdown") return;
    if (finger && event.type === "pointermove") {
        Object.assign(finger, point);
        return loop.soon();
    }
    loop.catchUp();
    loop.held.fingers = loop.held.fingers.filter((other) => other !== finger);
    if (event.type === "pointerdown") loop.held.fingers.push({ id: event.pointerId, ...point });
    loop.dragging = loop.held.fingers.length > 0;
    loop.now({ fingersCancelled: event.type === "pointercancel" });
}

function followWheel(canvas: HTMLCanvasElement, loop: Loop): void {
    // A pinch on a touchpad comes as the wheel with Ctrl. With the key really down, it is the browser's zoom.
    let controlIsDown = false;
    for (const type of ["keydown", "keyup", "pointermove"] as const) {
        addEventListener(type, (event) => (controlIsDown = event.ctrlKey || event.metaKey));
    }
    const onWheel = (event: WheelEvent): void => {
        // A reader who scrolls past a figure wants the page around it to move.
        if (controlIsDown || (window !== parent && !document.hasFocus())) return;
        event.preventDefault();
        const perNotch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 3 : event.ctrlKey ? 14 : 100;
        loop.soon({ wheel: -event.deltaY / perNotch });
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
}

export function followPointers(canvas: HTMLCanvasElement, loop: Loop, takeFocus: () => void): void {
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] as const) {
        canvas.addEventListener(type, (event) => {
            if (type === "pointerdown") {
                takeFocus();
                canvas.setPointerCapture(event.pointerId);
            }
            loop.held.freeDrag = event.shiftKey || event.altKey;
            (event.pointerType === "mouse" ? takeMouse : takeFinger)(event, pointOf(event, canvas), loop);
        });
    }
    // The first would move the focus out of a field that has just opened.
    for (const type of ["mousedown", "contextmenu"]) canvas.addEventListener(type, (event) => event.preventDefault());
    followWheel(canvas, loop);
}
