// Says so if the browser is too old. It keeps to the JavaScript of 2009, so that any can run it.

function showFailure(message) {
    document.getElementById("status").textContent = message;
    document.getElementById("progress").style.display = "none";
    document.getElementById("cover").removeAttribute("hidden");
}

window.supported = (function () {
    // The smallest module with a vector instruction and an exception handler.
    var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0, 6,
        64, 65, 0, 253, 15, 26, 25, 11, 11];
    try {
        return WebAssembly.validate(new Uint8Array(probe));
    } catch (error) {
        return false;
    }
})();

if (!window.supported)
    showFailure("This browser is too old for Attention Table, or has WebAssembly turned off. " +
        "It needs Chrome 95, Edge 95, Firefox 113 or Safari 16.4, or a later one.");
