// The screen as elements that nobody sees, for screen readers and for Tab. Users' text goes in only as text.
import { Loop } from "./loop";
import { placeOver } from "./pointers";
import { Item, Screen } from "./program";

type Attributes = Record<string, string | number | boolean | undefined>;

function attributesOf({ role, name, value, enabled, fraction, on }: Item): Attributes {
    const control = { tabindex: 0, "aria-label": name, "aria-disabled": enabled ? undefined : true };
    const withValue = { ...control, "aria-label": value ? `${name}: ${value}` : name };
    const slider = { ...control, role: "slider", "aria-valuetext": value, "aria-valuenow": Math.round(100 * fraction) };
    switch (role) {
        case "button":
        case "menuItem":
            return { ...withValue, role: "button", "aria-pressed": on };
        case "toggle":
            return { ...control, role: "switch", "aria-checked": on };
        case "fold":
            return { ...control, role: "button", "aria-expanded": on };
        case "slider":
            return slider;
        // No role has two values, and a screen reader passes the arrow keys on to a slider.
        case "point":
            return { ...slider, "aria-roledescription": "point" };
        case "picture":
            return { ...control, role: "img" };
        case "text":
            return {};
    }
}

function setAttributes(element: HTMLElement, attributes: Attributes): void {
    for (const name of element.getAttributeNames()) {
        if (name !== "style" && attributes[name] === undefined) element.removeAttribute(name);
    }
    for (const [name, value] of Object.entries(attributes)) {
        if (value !== undefined && element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
    }
}

function setText(element: HTMLElement, text: string): void {
    if (element.textContent !== text) element.textContent = text;
}

export class Mirror {
    private elements = new Map<string, HTMLElement>();
    private items = new WeakMap<EventTarget, Item>();
    private screen?: Screen;
    /** The focus is moving because the app's has, and not by Tab or a screen reader. */
    private following = false;
    private cameByKeyboard = false;
    private beforePopup = 0;

    constructor(
        private list: HTMLElement,
        private headline: HTMLElement,
        private message: HTMLElement,
        private loop: Loop,
    ) {
        list.addEventListener("focusin", (event) => {
            const item = this.itemOf(event);
            this.cameByKeyboard = !this.following;
            list.dataset.ring = String(this.cameByKeyboard);
            if (item && !this.following) loop.now({ focused: item.widget });
        });
        list.addEventListener("click", (event) => this.press(event));
        // After a click on a button, Space still plays.
        list.addEventListener("keydown", (event) => {
            const isButton = this.itemOf(event)?.role.match(/button|toggle|fold|menuItem/);
            if (!isButton || !this.cameByKeyboard || (event.key !== "Enter" && event.key !== " ")) return;
            event.preventDefault();
            if (!event.repeat) this.press(event);
        });
    }

    /** `keepsFocus` is false while a field has it. */
    show(screen: Screen, isMoving: boolean, keepsFocus: boolean): void {
        const before = this.screen;
        const hadFocus = this.list.contains(document.activeElement);
        const focused = this.items.get(document.activeElement ?? this.list);
        if (screen.isPopup && !before?.isPopup) this.beforePopup = focused?.widget ?? 0;
        this.screen = screen;
        this.following = true;
        this.showItems(screen.items);
        this.following = false;
        this.list.setAttribute("role", screen.isPopup ? "dialog" : "group");
        const title = screen.items[0]?.role === "text" ? screen.items[0].name : "Menu";
        this.list.setAttribute("aria-label", screen.isPopup ? title : "linelab");
        this.headline.setAttribute("aria-live", isMoving ? "off" : "polite");
        setText(this.headline, screen.headline);
        setText(this.message, screen.message);
        const isLost = !this.list.contains(document.activeElement);
        if (keepsFocus && hadFocus && (isLost || screen.focus !== before?.focus)) this.focus();
    }

    /** Goes to where the app has its focus. */
    focus(): void {
        const find = (widget?: number): HTMLElement | undefined => this.elements.get(`${widget}`);
        const element = find(this.screen?.focus) ?? find(this.beforePopup) ?? this.list;
        if (!this.screen?.isPopup) this.beforePopup = 0;
        this.following = true;
        element.focus({ preventScroll: true });
        this.following = false;
    }

    /** For a press of the mouse or a finger. */
    takeFocus(): void {
        if (!document.hasFocus() || document.activeElement === document.body) this.focus();
        this.cameByKeyboard = false;
        this.list.dataset.ring = "false";
    }

    private itemOf(event: Event): Item | undefined {
        return event.target ? this.items.get(event.target) : undefined;
    }

    private press(event: Event): void {
        const item = this.itemOf(event);
        if (!item || item.widget === 0) return;
        // Enter opens the value of a point or a slider.
        const hasValue = item.role === "point" || item.role === "slider";
        this.loop.now(hasValue ? { focused: item.widget, key: { key: "Enter" } } : { pressed: item.widget });
    }

    // An element that stays must stay in place, or a screen reader would lose its position.
    private showItems(items: Item[]): void {
        const elements = new Map<string, HTMLElement>();
        let texts = 0;
        for (const item of items) {
            const key = item.widget === 0 || elements.has(`${item.widget}`) ? `text ${texts++}` : `${item.widget}`;
            const element = this.elements.get(key) ?? document.createElement("div");
            const old = this.items.get(element);
            elements.set(key, element);
            this.items.set(element, item);
            if (old && JSON.stringify(old) === JSON.stringify(item)) continue;
            setAttributes(element, attributesOf(item));
            setText(element, item.role === "text" ? item.name : "");
            placeOver(element, item.box, this.loop.held);
        }
        for (const [key, element] of this.elements) {
            if (!elements.has(key)) element.remove();
        }
        let next = this.list.firstElementChild;
        for (const element of elements.values()) {
            if (element === next) next = next.nextElementSibling;
            else this.list.insertBefore(element, next);
        }
        this.elements = elements;
    }
}
