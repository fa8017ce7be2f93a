/**
 * Text only ever becomes a text node.
 * @type {(tag: string, attributes: Attributes, ...children: Child[]) => Element}
 */
const element = (tag, attributes, ...children) => {
    const [name, ...classes] = tag.split(".");
    const made = document.createElement(name || "div");
    const all = { ...attributes, class: [...classes, attributes.class || ""].join(" ").trim() };
    for (const [key, value] of Object.entries(all)) {
        if (value)
            made.setAttribute(key, String(value));
    }
    for (const child of children) {
        // A place is kept for what is left out, so that its neighbours stay the same elements.
        made.append(child || "");
    }
    return made;
};

/**
 * `act` names one of the page's actions.
 * @type {(tag: string, act: string, label: Child | Child[], more?: Attributes) => Element}
 */
const button = (tag, act, label, more = {}) =>
    element("button" + tag, { type: "button", "data-act": act, ...more }, ...(Array.isArray(label) ? label : [label]));

/**
 * Makes `shown` look like `wanted`, keeping its elements: one that was replaced would lose the focus, or a tap that
 * has begun on it.
 * @type {(shown: Node, wanted: Node) => void}
 */
const updateChildren = (shown, wanted) => {
    const wantedChildren = Array.from(wanted.childNodes);
    while (shown.lastChild && shown.childNodes.length > wantedChildren.length)
        shown.lastChild.remove();
    wantedChildren.forEach((next, index) => {
        const old = shown.childNodes[index];
        if (!old) {
            shown.appendChild(next);
        } else if (old.nodeName !== next.nodeName) {
            old.replaceWith(next);
        } else if (old instanceof Element && next instanceof Element) {
            for (const name of old.getAttributeNames().filter((each) => !next.hasAttribute(each)))
                old.removeAttribute(name);
            for (const { name, value } of Array.from(next.attributes)) {
                if (old.getAttribute(name) !== value)
                    old.setAttribute(name, value);
            }
            updateChildren(old, next);
        } else if (old.nodeValue !== next.nodeValue) {
            old.nodeValue = next.nodeValue;
        }
    });
};

let fittedTo = "";

/** Gives the box of class `fit` the largest type at which all of it shows. */
const fitType = () => {
    const box = document.querySelector(".fit");
    const room = box ? [box.clientWidth, box.clientHeight, box.textContent].join() : "";
    for (let size = 24; box && room !== fittedTo && size >= 11; --size) {
        document.documentElement.style.setProperty("--fitted", size + "px");
        if (box.scrollHeight <= box.clientHeight)
            break;
    }
    fittedTo = room;
};

/**
 * Has a screen reader say it.
 * @type {(text: string) => void}
 */
const speak = (text) => {
    const region = /** @type {Element} */ (document.getElementById("spoken"));
    region.append(element("p", {}, text));
    while (region.firstChild && region.childNodes.length > 5)
        region.firstChild.remove();
};

/** @type {(letters: string) => string} */
const spelled = (letters) => Array.from(letters.toUpperCase()).join(", ");

/** @type {(points: number) => string} */
const signed = (points) => (points < 0 ? "−" : "+") + Math.abs(points);
