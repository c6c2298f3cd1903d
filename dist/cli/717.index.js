export const id = 717;
export const ids = [717];
export const modules = {

/***/ 1717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ COMPOSE_PROJECT_LABEL),
/* harmony export */   GF: () => (/* binding */ STACK_LABEL),
/* harmony export */   GS: () => (/* binding */ thisOwner),
/* harmony export */   U3: () => (/* binding */ KEPT_LABEL),
/* harmony export */   Y4: () => (/* binding */ COMPOSE_SERVICE_LABEL),
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   hY: () => (/* binding */ hasEnded),
/* harmony export */   jQ: () => (/* binding */ RUN_LABEL),
/* harmony export */   pk: () => (/* binding */ OWNER_LABEL),
/* harmony export */   xU: () => (/* binding */ runLabels)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);


/** Everything that we make carries these, and we remove nothing that does not. */
const RUN_LABEL = "chaos-action.run";
const STACK_LABEL = "chaos-action.stack";
const OWNER_LABEL = "chaos-action.owner";
/** On a volume that marks its run as one that left a stack up on purpose. */
const KEPT_LABEL = "chaos-action.kept";
const COMPOSE_PROJECT_LABEL = "com.docker.compose.project";
const COMPOSE_SERVICE_LABEL = "com.docker.compose.service";
function runLabels(runId) {
    return { [RUN_LABEL]: runId, [OWNER_LABEL]: thisOwner() };
}
function thisOwner() {
    return `${machine()} ${process.pid}`;
}
/** False for an owner on another machine, which shares the engine and may well be alive. */
function hasEnded(owner) {
    return owner.replace(/ \d+$/, "") === machine() && !isAlive(Number(owner.split(" ").at(-1)));
}
function isAlive(pid) {
    try {
        process.kill(pid, 0);
        // In a job's container nothing may ever collect a killed process, which then answers signals as a zombie.
        return process.platform !== "linux" || !/^State:\s+Z/m.test((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/status`, "utf8"));
    }
    catch (error) {
        return error.code !== "ESRCH";
    }
}
/** Within this, a process id means one thing. */
function machine() {
    return process.platform === "linux" ? `${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)()} ${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)("/proc/self/ns/pid")}` : (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)();
}


/***/ })

};
