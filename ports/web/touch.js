// Qt's widgets know only a mouse. So a tap becomes a click, a long press a right click, and a drag
// a drag, unless it goes up or down over something that scrolls. Two fingers are the browser's zoom.
// A widget that takes drags, such as a slide under the pen, gets all that the finger does at once.

function translateTouches(screen) {
    const slop = 8, longPressMs = 550, doubleTapMs = 400, doubleTapReach = 24;
    let finger = null;
    let lastTap = null;
    let coasting = 0;

    function send(type, { clientX, clientY }, button, buttons) {
        finger.target.dispatchEvent(new PointerEvent(type, {
            clientX, clientY, button, buttons, pointerId: finger.start.pointerId,
            pointerType: "mouse", isPrimary: true, bubbles: true, cancelable: true, composed: true,
        }));
    }

    function click(button, at = finger.start) {
        send("pointermove", at, -1, 0);
        send("pointerdown", at, button, button === 2 ? 2 : 1);
        send("pointerup", at, button, 0);
    }

    // Qt wants a double click's two clicks closer together than a finger can put them.
    function tap() {
        const { start } = finger;
        const isSecond = lastTap && start.timeStamp - lastTap.timeStamp < doubleTapMs &&
            Math.hypot(start.clientX - lastTap.clientX, start.clientY - lastTap.clientY) <
                doubleTapReach;
        click(0, isSecond ? lastTap : start);
        lastTap = isSecond ? null : start;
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
        finger = { start: event, last: event, target: event.composedPath()[0], speed: 0,
            does: "", timer: 0 };
        if (tell("takesDrags", event.clientX, event.clientY)) {
            finger.does = "drag";
            send("pointerdown", event, 0, 1);
            return;
        }
        finger.timer = setTimeout(() => {
            finger.does = "menu";
            click(2);
        }, longPressMs);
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
                tap();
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
