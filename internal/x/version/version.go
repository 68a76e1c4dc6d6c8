// Package version names the build that is running.
package version

import "runtime/debug"

// String returns the module's version, which for a build from a checkout names its commit.
func String() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
