export const id = 641;
export const ids = [641];
export const modules = {

/***/ 3641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createDispatcher: () => (/* binding */ createDispatcher),
  fetch: () => (/* reexport */ undici/* fetch */.hd)
});

// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(6752);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/base/proxy.ts
// Chooses a request's proxy from HTTP_PROXY, HTTPS_PROXY and NO_PROXY, as curl, gh and kubectl do.

const LOOPBACK = ['localhost', '127.0.0.0/8', '::1'];
/** The proxy's URL, or undefined for a direct connection. Loopback addresses are always reached directly. */
function proxyFor(url, env) {
    const name = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
    const proxy = env[name] || env[name.toUpperCase()];
    const exclusions = (env.no_proxy || env.NO_PROXY || '').toLowerCase().match(/[^\s,]+/g) ?? [];
    if (!proxy || [...LOOPBACK, ...exclusions].some(entry => matches(url, entry)))
        return undefined;
    const withScheme = proxy.includes('://') ? proxy : `http://${proxy}`;
    // The value is not quoted, because it may hold a password.
    if (!URL.canParse(withScheme))
        throw new Error(`${name.toUpperCase()} is not a valid URL`);
    return withScheme;
}
/** An entry is `*`, an IP address, a CIDR range, or a domain with its subdomains. It may have a port. */
function matches(url, entry) {
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (entry === '*' || entry === host)
        return true;
    const [, network, prefix] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
    if (network)
        return isInRange(host, network, Number(prefix));
    const domain = entry.replace(/^\*?\.?/, '');
    const port = url.port || (url.protocol === 'https:' ? 443 : 80);
    return [url.hostname, `${url.hostname}:${port}`].some(name => name === domain || name.endsWith(`.${domain}`));
}
function isInRange(host, network, prefix) {
    const version = (0,external_node_net_.isIP)(host);
    if (version === 0 || version !== (0,external_node_net_.isIP)(network) || prefix > (version === 4 ? 32 : 128))
        return false;
    const family = version === 4 ? 'ipv4' : 'ipv6';
    const range = new external_node_net_.BlockList();
    range.addSubnet(network, prefix, family);
    return range.check(host, family);
}

;// CONCATENATED MODULE: ./src/base/http-dispatcher.ts
// undici's connection pools, direct or through a proxy. Only http.ts loads this, on its first request.




/** Chooses the route for each origin, so that a redirect to another host follows NO_PROXY too. */
function createDispatcher(env, timeoutMs, ca) {
    const timeouts = { headersTimeout: timeoutMs, bodyTimeout: timeoutMs };
    return new undici/* Agent */.g6({
        factory(origin) {
            const uri = proxyFor(new URL(origin), env);
            if (uri === undefined)
                return new undici/* Pool */.bC(origin, { ...timeouts, connect: { ca } });
            const clientFactory = (proxy, options) => proxyPool(proxy, { ...options, ...timeouts });
            return new undici/* ProxyAgent */.kT({ ...timeouts, uri, requestTls: { ca }, clientFactory });
        },
    });
}
/** undici reconnects without limit if a proxy closes the socket on CONNECT. An error with no code fails the request. */
function proxyPool(proxy, options) {
    const pool = new undici/* Pool */.bC(proxy.origin, options);
    const sendConnect = pool.connect.bind(pool);
    async function connect(request) {
        const tunnel = await sendConnect(request).catch((error) => {
            throw new Error(`the connection to the proxy ${proxy.host} failed (${(0,errors/* messageOf */.bD)(error)})`);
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
