package limits

import (
	"errors"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/internal/model"
)

const proxyAdvice = "X-Forwarded-For came from a peer that --trusted-proxies does not list, " +
	"so all whose requests it forwards share one address's limits"

// clientAddress is the last address on the request's way that is not a trusted proxy's. It is the proxy's own if that
// names no client, or names one in a form that cannot be read. unlistedProxy says that it seems to be a proxy itself.
func (l *Limiter) clientAddress(r *http.Request) (address netip.Addr, unlistedProxy bool) {
	peer, _ := parseAddress(r.RemoteAddr)
	address = peer
	hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	for hops != "" && l.trusts(address) {
		comma := strings.LastIndexByte(hops, ',')
		last := strings.TrimSpace(hops[comma+1:])
		if hops = hops[:max(0, comma)]; last == "" {
			continue
		}
		previous, ok := parseAddress(last)
		if !ok {
			return address, false
		}
		address = previous
	}
	// Behind our own proxies, a public address with hops before it is a client with a proxy of its own.
	if unlistedProxy = hops != "" && (address == peer || address.IsPrivate() || address.IsLoopback()); unlistedProxy {
		l.proxyWarning.Do(func() { l.config.Log.Warn(proxyAdvice+"; list it if it is yours", "peer", address.String()) })
	}
	return address, unlistedProxy
}

func (l *Limiter) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(l.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

// mentionProxy adds the likely cause to a refusal, if the request came through a proxy that is not listed.
func (p *Pass) mentionProxy(err error) error {
	refusal, ok := errors.AsType[*model.Error](err)
	if !ok || !p.unlistedProxy {
		return err
	}
	return &model.Error{Code: refusal.Code, Detail: refusal.Detail + ". " + proxyAdvice, RetryAfter: refusal.RetryAfter}
}

// parseAddress takes an address as proxies write it: with or without a port, brackets, quotes or a zone.
func parseAddress(text string) (netip.Addr, bool) {
	text = strings.Trim(text, `"`)
	address, err := netip.ParseAddr(strings.Trim(text, "[]"))
	if withPort, portErr := netip.ParseAddrPort(text); portErr == nil {
		address, err = withPort.Addr(), nil
	}
	return address.Unmap().WithZone(""), err == nil
}

// networkOf names what one client controls: an IPv4 address, or an IPv6 /64.
func networkOf(address netip.Addr) string {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
