// Chooses the language, and says so if the browser is too old. It keeps to the JavaScript of 2009,
// so that any can run it.

// The language that the page was shared in, or "auto", and then all that it has.
var languages = document.getElementById("languages").textContent.split(" ");
var languageKey = "attention-table-language";
var linkLanguage = (/[#?&]language=([\w-]+)/.exec(location.href) || [])[1];
var language = (function () {
    var wishes = [linkLanguage, null, languages.shift()].concat(navigator.languages || []);
    try {
        wishes[1] = localStorage.getItem(languageKey);
    } catch (error) {
        // Storage is blocked, so nobody chose one.
    }
    for (var index = 0; index < wishes.length; index++) {
        var wish = String(wishes[index]).replace("-", "_");
        var code = languages.indexOf(wish) < 0 ? wish.split("_")[0].toLowerCase() : wish;
        if (languages.indexOf(code) >= 0 && !/^zh_(Hant|TW|HK|MO)/.test(wish))
            return code;
    }
    return "en";
})();

function tr(text) {
    return (pageWords[language] || {})[text] || text;
}

function showLanguage() {
    document.documentElement.lang = language.replace("_", "-");
    document.getElementById("status").textContent = tr("Laying the table…");
    document.getElementById("progress").setAttribute("aria-label", tr("Loading"));
}
showLanguage();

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
    showFailure(tr("This browser is too old for Attention Table, or has WebAssembly turned off. " +
        "It needs Chrome 95, Edge 95, Firefox 113 or Safari 16.4, or a later one."));
