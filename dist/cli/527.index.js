export const id = 527;
export const ids = [527];
export const modules = {

/***/ 5527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createDispatcher: () => (/* binding */ createDispatcher),
/* harmony export */   fetch: () => (/* reexport safe */ undici__WEBPACK_IMPORTED_MODULE_0__.hd)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6752);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4758);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4497);
// undici's connection pools, direct or through a proxy. Only http.ts loads this, on its first request.




/** Chooses the route for each origin, so that a redirect to another host follows NO_PROXY too. */
function createDispatcher(env, timeoutMs, ca) {
    const timeouts = { headersTimeout: timeoutMs, bodyTimeout: timeoutMs };
    return new undici__WEBPACK_IMPORTED_MODULE_0__/* .Agent */ .g6({
        factory(origin) {
            const uri = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .proxyFor */ .i)(new URL(origin), env);
            if (uri === undefined)
                return new undici__WEBPACK_IMPORTED_MODULE_0__/* .Pool */ .bC(origin, { ...timeouts, connect: { ca } });
            const clientFactory = (proxy, options) => proxyPool(proxy, { ...options, ...timeouts });
            return new undici__WEBPACK_IMPORTED_MODULE_0__/* .ProxyAgent */ .kT({ ...timeouts, uri, requestTls: { ca }, clientFactory });
        },
    });
}
/** undici reconnects without limit if a proxy closes the socket on CONNECT. An error with no code fails the request. */
function proxyPool(proxy, options) {
    const pool = new undici__WEBPACK_IMPORTED_MODULE_0__/* .Pool */ .bC(proxy.origin, options);
    const sendConnect = pool.connect.bind(pool);
    async function connect(request) {
        const tunnel = await sendConnect(request).catch((error) => {
            throw new Error(`the connection to the proxy ${proxy.host} failed (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)})`);
        });
        if (tunnel.statusCode === 200)
            return tunnel;
        tunnel.socket.on('error', () => { }).destroy();
        throw new Error(`the proxy ${proxy.host} refused the connection (HTTP ${tunnel.statusCode})`);
    }
    return Object.assign(pool, { connect });
}


/***/ })

};
