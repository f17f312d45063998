// Qt's widgets know only a mouse. So a tap becomes a click, a long press a right click, and a drag
// a drag, unless it goes up or down over something that scrolls. Two fingers are the browser's zoom.

function translateTouches(screen) {
    const slop = 8, longPressMs = 550;
    let finger = null;
    let coasting = 0;

    function send(type, { clientX, clientY }, button, buttons) {
        finger.target.dispatchEvent(new PointerEvent(type, {
            clientX, clientY, button, buttons, pointerId: finger.start.pointerId,
            pointerType: "mouse", isPrimary: true, bubbles: true, cancelable: true, composed: true,
        }));
    }

    function click(button) {
        send("pointermove", finger.start, -1, 0);
        send("pointerdown", finger.start, button, button === 2 ? 2 : 1);
        send("pointerup", finger.start, button, 0);
    }

    function coast(speed, since) { // In pixels a millisecond.
        coasting = requestAnimationFrame((now) => {
            const elapsed = Math.max(0, now - since);
            tell("scroll", Math.round(speed * elapsed));
            if (Math.abs(speed) > 0.05)
                coast(speed * 0.997 ** elapsed, now);
        });
    }

    function press(event) {
        cancelAnimationFrame(coasting);
        const timer = setTimeout(() => {
            finger.does = "menu";
            click(2);
        }, longPressMs);
        finger = { start: event, last: event, target: event.composedPath()[0], speed: 0, timer };
    }

    function move(event) {
        const { start, last } = finger;
        const across = event.clientX - start.clientX, down = event.clientY - start.clientY;
        if (!finger.does) {
            if (Math.hypot(across, down) < slop)
                return;
            clearTimeout(finger.timer);
            const scrolls = Math.abs(down) > Math.abs(across) &&
                tell("beginScroll", start.clientX, start.clientY);
            finger.does = scrolls ? "scroll" : "drag";
            if (!scrolls)
                send("pointerdown", start, 0, 1);
        }
        if (finger.does === "drag") {
            send("pointermove", event, -1, 1);
        } else if (finger.does === "scroll") {
            const step = Math.round(event.clientY) - Math.round(last.clientY);
            finger.speed = (finger.speed + step / Math.max(8, event.timeStamp - last.timeStamp)) / 2;
            tell("scroll", step);
        }
        finger.last = event;
    }

    function lift(event) {
        clearTimeout(finger.timer);
        const lifted = event.type === "pointerup";
        try {
            if (finger.does === "drag")
                send("pointerup", finger.last, 0, 0);
            else if (!finger.does && lifted)
                click(0);
            else if (finger.does === "scroll" && event.timeStamp - finger.last.timeStamp < 80)
                coast(finger.speed, event.timeStamp);
        } finally {
            finger = null;
        }
    }

    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"])
        screen.addEventListener(type, (event) => {
            if (event.pointerType !== "touch")
                return;
            event.stopPropagation();
            event.preventDefault();
            if (type === "pointerdown" && event.isPrimary)
                press(event);
            else if (finger && type === "pointerdown" && !finger.does)
                lift(event); // A second finger.
            else if (event.pointerId === finger?.start.pointerId)
                (type === "pointermove" ? move : lift)(event);
        }, true);
}
