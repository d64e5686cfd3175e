export const id = 312;
export const ids = [312];
export const modules = {

/***/ 1312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   expandGlob: () => (/* binding */ expandGlob),
/* harmony export */   matcher: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3935);




// Plans in these are other people's test files. A pattern that names one of them still reaches it.
const SKIPPED = ['.git', '.terraform', 'node_modules'];
/** Whether a file matches a pattern that is relative to `folder`, or absolute. */
function matcher(pattern, folder) {
    const { base, matches } = compile(pattern, folder);
    return (file) => file === base || matches((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withForwardSlashes */ .To)(node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(base, file)));
}
/** The files that match, sorted. Links to folders are not followed. */
function expandGlob(pattern, folder) {
    const { base, glob, matches } = compile(pattern, folder);
    const deepest = glob.includes('**') ? Infinity : glob.split('/').length;
    const skipped = SKIPPED.filter((name) => !glob.split('/').includes(name));
    const found = [];
    function walk(prefix, depth) {
        for (const entry of entriesOf(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(base, prefix))) {
            const name = prefix + entry.name;
            if (entry.isDirectory()) {
                if (depth < deepest && !skipped.includes(entry.name))
                    walk(`${name}/`, depth + 1);
            }
            else if (matches(name) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(base, name))?.isFile())
                found.push(name);
        }
    }
    walk('', 1);
    return found.sort().map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(base, name));
}
function compile(pattern, folder) {
    const steps = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .withForwardSlashes */ .To)(pattern).split('/');
    const wild = steps.findIndex((step) => /[*?[{]/.test(step));
    const base = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(folder, wild < 0 ? steps.join('/') : [...steps.slice(0, wild), '.'].join('/'));
    // Parentheses are common in folder names, and extended globs are not.
    const glob = wild < 0 ? '**' : steps.slice(wild).join('/').replace(/[()]/g, '\\$&');
    const isMatch = picomatch__WEBPACK_IMPORTED_MODULE_3___default()(glob, { dot: true, windows: false });
    return { base, glob, matches: (name) => !name.startsWith('../') && isMatch(name) };
}
function entriesOf(folder) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}


/***/ })

};
