package httpapi

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// clientAddress is the last address on the request's way that is not a trusted proxy's. It is the
// proxy's own if that names no client, or names one in a form that cannot be read.
func clientAddress(r *http.Request, trusted []netip.Prefix) netip.Addr {
	address, _ := parseAddress(r.RemoteAddr)
	hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	for hops != "" && slices.ContainsFunc(trusted, func(p netip.Prefix) bool { return p.Contains(address) }) {
		comma := strings.LastIndexByte(hops, ',')
		last := strings.TrimSpace(hops[comma+1:])
		if hops = hops[:max(0, comma)]; last == "" {
			continue
		}
		previous, ok := parseAddress(last)
		if !ok {
			break
		}
		address = previous
	}
	return address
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
