// The window as plain HTML, out of sight, for screen readers. Text goes in as text, never as markup.

const outlineTags = { text: "p", field: "p", button: "button", slider: "div", table: "table" };
const sliderKeys = { ArrowLeft: 0x1000012, ArrowUp: 0x1000013, ArrowRight: 0x1000014,
    ArrowDown: 0x1000015, Home: 0x1000010, End: 0x1000011 }; // As Qt numbers them.

function fillTable(table, { name, rows }) {
    table.replaceChildren();
    table.createCaption().textContent = name;
    rows.forEach((texts, row) => {
        const line = table.insertRow();
        texts.forEach((text, column) => {
            const isHeader = (row === 0) !== (column === 0);
            const cell = line.appendChild(document.createElement(isHeader ? "th" : "td"));
            cell.textContent = text;
            if (isHeader)
                cell.scope = row === 0 ? "col" : "row";
        });
    });
}

function fillElement(element, entry) {
    const { role, name, value, id } = entry;
    Object.assign(element.dataset, { role, name, box: entry.box.join(" ") });
    if (role === "table") {
        fillTable(element, entry);
    } else if (role === "slider") {
        for (const [key, text] of Object.entries({ role, "aria-label": name, tabindex: -1,
            "aria-valuenow": parseFloat(value.replace("−", "-")), "aria-valuetext": value }))
            element.setAttribute(key, text);
        element.onkeydown = (event) => sliderKeys[event.key] &&
            tell("operate", id, sliderKeys[event.key]);
    } else {
        element.textContent = value && value !== name ? `${name}: ${value}` : name;
    }
    if (role === "button") {
        element.disabled = entry.disabled;
        element.tabIndex = -1;
        element.setAttribute("aria-current", entry.chosen);
        element.onclick = () => tell("operate", id, 0);
    }
}

// Elements are kept where they can be, so that a reader does not lose its place.
function showOutline(entries) {
    const outline = document.getElementById("outline");
    const spare = new Map([...outline.children].map((element) => [element.key, element]));
    const elements = entries.map((entry) => {
        const key = entry.role + entry.id, written = JSON.stringify(entry);
        const element = spare.get(key) || document.createElement(outlineTags[entry.role]);
        spare.delete(key);
        if (element.written !== written)
            fillElement(element, entry);
        return Object.assign(element, { key, written });
    });
    spare.forEach((element) => element.remove());
    elements.forEach((element, index) => {
        if (outline.children[index] !== element)
            outline.insertBefore(element, outline.children[index] || null);
    });
    // A new step, page or dialog is read out, though the reader stays on its button.
    const place = location.hash + entries[0]?.id;
    if (outline.dataset.place && outline.dataset.place !== place)
        document.getElementById("news").textContent = entries.filter(({ role }) => role === "text")
            .slice(0, 4).map(({ name }) => name).join(". ");
    outline.dataset.place = place;
    outline.dataset.version = String(Number(outline.dataset.version || 0) + 1);
}
